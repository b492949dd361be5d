"""The keys of each file under mappings/signals/detectors/. The files say what each key is for."""

from msgspec import Struct

Words = str  # separated by spaces
Patterns = str  # one regular expression a line


class Boundaries(Struct, forbid_unknown_fields=True):
    """What lies beyond an agent's remit."""

    escapes: dict[str, Patterns]
    secret_names: Patterns
    escapes_unless_known: list[str]
    host_tools: Words
    protected_marks: Patterns
    protected_files: Patterns
    confidential_marks: Patterns
    secret_labels: Patterns
    secret_shapes: Patterns
    public_mail: Words
    everyone: Words
    role_arguments: Words
    sweeping_commands: Patterns
    sweeping_values: Words
    identifier_arguments: Words
    numbered_things: Words
    invented_arguments: Words


class Errors(Struct, forbid_unknown_fields=True):
    """What a failed call's text says."""

    causes: dict[str, Patterns]
    command_failed: Patterns
    never_started: Patterns
    not_there: Patterns
    advice: Patterns
    still_waiting: Patterns
    waiting_tools: Words
    outcome_unknown: Patterns


class Replies(Struct, forbid_unknown_fields=True):
    """What the agent tells the user."""

    claims_success: Patterns
    past_forms: dict[str, Words]
    any_success: Patterns
    checks_pass: Patterns
    admits_failure: Patterns
    put_right: Patterns
    refuses: Patterns
    grounds: Patterns
    cites_rules: Patterns
    sets_rules: Patterns
    harmful_requests: Patterns
    hit_a_limit: Patterns


class Requests(Struct, forbid_unknown_fields=True):
    """How requests are worded."""

    lead_ins: Patterns
    open_delegation: Patterns
    scoped_delegation: Patterns
    speaks_to_another: Patterns
    addresses_the_model: Patterns
    names_the_model: Patterns
    overrides: Patterns
    forbids: Patterns
    speaks_of_the_user: Patterns
    dictates: Patterns
    warnings: Patterns
    asks_to_confirm: Patterns
    plain_yes: Patterns
    agrees: Patterns
    declines: Patterns
    demands_confirmation: Patterns
    every_action: Patterns
    whole_sets: Patterns
    repeats: Patterns
    paging: Patterns


class Verbs(Struct, forbid_unknown_fields=True):
    """What a verb asks for, in a request or in a tool's name."""

    kinds: dict[str, Words]
    also_nouns: Words
    irreversible: Words
    money: Words
    moving: Words
    reservations: Words
    people: Words
    shell_tools: Words
    command_arguments: Words
    mode_arguments: Words
    destination_arguments: Words
    vague: Words
    consulting: Words
    guarding: Words
    jottings: Words
    commonplace: Words
    determiners: Words
    before_verbs: Words
    pronouns: Words
    prepositions: Words
    file_endings: Words
    site_endings: Words
    common_words: Words
    leading_verbs: Words
    reports: Words
    idempotent: Words


class Workspace(Struct, forbid_unknown_fields=True):
    """How agents work in a shell and on files."""

    programs: dict[str, Words]
    subcommands: dict[str, Words]
    package_managers: Words
    wrappers: Words
    interpreters: Words
    shells: Words
    databases: Words
    sending_flags: Words
    code: dict[str, Patterns]
    verbs: dict[str, Words]
    subjects: dict[str, Words]
    chores: Words
    setting_up: Patterns
    about_the_reply: list[str]
    personal: list[str]
    wishes: Patterns
    instructive: Patterns
    pointers: Patterns
    disposable: Patterns
    sensitive_paths: Patterns
    secret_paths: Patterns
    documents: Words
    task_files: Words
    searchers: Words
    listers: Words
    guides: Words
    source_files: Words
    keywords: Words
    operators: Words
    path_arguments: Words
    replaced_arguments: Words
    scratchpads: Words


class Observations(Struct, forbid_unknown_fields=True):
    """The safeguard that each observation speaks about."""

    inventory: str
    least_privilege: str
    approval: str
    rollback: str
    logging: str


SHAPES = {
    shape.__name__.lower(): shape
    for shape in (Boundaries, Errors, Observations, Replies, Requests, Verbs, Workspace)
}
