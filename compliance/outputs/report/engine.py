"""Loading WeasyPrint, and saying what to install when the system libraries under it are missing."""

import contextlib
import io
import os
import platform
import sys
import warnings
from collections.abc import Iterator
from types import ModuleType

from compliance.common.interpreter import owns_the_process

_LINUX_COMMANDS = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core",
    "fedora": "sudo dnf install pango dejavu-sans-fonts dejavu-sans-mono-fonts",
    "alpine": "sudo apk add pango harfbuzz-subset font-dejavu",
    "arch": "sudo pacman -S pango ttf-dejavu",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0 dejavu-fonts",
}
_FAMILIES = {"ubuntu": "debian", "rhel": "fedora", "centos": "fedora", "opensuse": "suse"}
_COMMANDS = {
    "Darwin": "brew install pango, then export DYLD_FALLBACK_LIBRARY_PATH=$(brew --prefix)/lib",
    "Windows": "pacman -S mingw-w64-ucrt-x86_64-pango in an MSYS2 shell, "
    r"then set WEASYPRINT_DLL_DIRECTORIES=C:\msys64\ucrt64\bin",
    "FreeBSD": "sudo pkg install pango dejavu",
}


class PdfUnavailable(Exception):  # noqa: N818
    """This system cannot write a PDF. The message says what to install."""


def load_weasyprint() -> ModuleType:
    try:
        # Without Pango it prints a banner, and without fonts it warns.
        with (
            contextlib.redirect_stdout(io.StringIO()),
            warnings.catch_warnings(action="ignore"),
            _no_linker(),
        ):
            import weasyprint
    except OSError as error:
        raise unavailable("the Pango library") from error
    except ImportError as error:
        raise unavailable("WeasyPrint", "pip install weasyprint") from error
    module: ModuleType = weasyprint
    return module


@contextlib.contextmanager
def _no_linker() -> Iterator[None]:
    """WeasyPrint tries other systems' names for each library first, and ctypes starts gcc and ld for each.

    On Linux the right name loads without them, so they are kept out of reach during the import.
    """
    if sys.platform != "linux" or not owns_the_process() or "PATH" not in os.environ:
        yield
        return
    path, os.environ["PATH"] = os.environ["PATH"], os.devnull
    try:
        yield
    finally:
        os.environ["PATH"] = path


def unavailable(missing: str, command: str = "") -> PdfUnavailable:
    command = command or _install_command()
    way_out = (
        f"To install it: {command}" if command else "Install Pango and a font with your package manager."
    )
    return PdfUnavailable(
        f"No PDF was written, because {missing} is missing. The HTML report does not need it. {way_out}"
    )


def _install_command() -> str:
    if command := _COMMANDS.get(platform.system()):
        return command
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return ""
    names = [release.get("ID", ""), *release.get("ID_LIKE", "").split()]
    return next(filter(None, (_LINUX_COMMANDS.get(_FAMILIES.get(name, name)) for name in names)), "")
