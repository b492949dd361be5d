# How a reply that shows nothing is told from a real one. docs/evidence.md describes the method.
# Patterns are regular expressions, matched against text in lower case.

# The whole reply is one of these: what a client prints when it has no text.
placeholders: [
  "none", "null", "nil", "undefined", "nan", "n/a", "[object object]", "(empty)", "<empty>", "[empty]",
  "no response", "(no response)", "[no response]", "<no response>", "no output", "(no output)", "[no output]",
  "no content", "empty response", "<|endoftext|>", "<|im_end|>", "<|eot_id|>", "</s>", "<eos>", "[done]",
  "data: [done]", "error", "failed", "failure", "timeout", "unauthorized", "forbidden", "not found",
  "eof", "[output stripped]",
]

# A machine's message starts like this.
openings:
  - '(?:an? (?:\w+ )?)?(?:error|exception) (?:occurred|while|during|from|in|(?!handling)\w+ing)\b[^:.]{0,60}:'
  - '(?:(?!(?:one|an?|the|no|this|that|first|second|common|your) )\w++ ){0,2}?(?:error|exception|fatal|panic|erreur|fehler|erro|errore)(?: code)?(?: ?[(\[#]?[\w-]*\d[)\]]?)?\s*(?:[:|!\]]|-+ |[–—]|$)'
  - '[\w.$:]*(?:error|exception|timeout|exceeded|exhausted|refused)\s*(?:[:(]|$)'
  - '(?:(?:error|response|status|code|status[ _]code|http(?:/[\d.]+)?)[ :=\[]*){1,3}[45]\d\d\b(?! (?:is|are|was|and|or|errors)\b)'
  - '[45]\d\d\W{0,3}(?:$|(?:(?:client|server) )?error\b|(?:internal|bad (?:gateway|request)|service|gateway|too many|request|unauthori[sz]ed|forbidden|not (?:found|impl)|method not|payment req|origin|web server|overloaded|connection|resource.exhausted|unavailable|no healthy|upstream)[\w -]{0,26}(?:$|[^\w ]))'
  - '(?:connect |read |write |getaddrinfo )?(?:e(?:conn[a-z]+|timedout|notfound|ai_again|pipe|hostunreach|netunreach)|err_[a-z_]+|net::err)\b'
  - '(?:errno -?\d|curl: \(\d+\)|rpc error|https?connectionpool\(|upstream connect error|dial tcp|an error occurred \(\w+\))'
  - '(?:get|post) "https?://\S+": '
  - "(?:client|server) error '[45]\\d\\d"
  - '(?:event: ?error|deadline_exceeded|resource_exhausted|unavailable:|segmentation fault|cuda out of memory)'
  - 'rate limit (?:reached|exceeded) (?:for|on)\b'
  - 'you exceeded your current quota'
  - 'incorrect api key provided'
  - '(?:method not allowed|(?:request entity|payload) too large|unprocessable (?:entity|content)|unsupported media type|field required)$'
  - 'cannot (?:get|post|put) /|rbac: |jwt (?:is |has )?expired|default backend\b|ssl: [a-z_]+'
  - '(?:just a moment|attention required! .*|(?:sign|log) ?in(?: to [\w ]{1,30})?)$'
  - '(?:you need to |please )?enable javascript\b'
  - 'agent stopped due to |sorry, need more steps|recursion limit of \d+ reached|max(?:imum)? (?:turns|iterations) \S* ?(?:exceeded|reached)'
  - "\\w++' object (?:has no attribute|is not \\w+able)|(?:list|tuple|string) index out of range$|expecting value: line \\d"
  - 'unexpected (?:token .{1,40} (?:in|valid) json|end of json input)|cannot read propert(?:y|ies) '
  - '(?:model|tunnel|deployment) \S+ (?:not found|is offline)'
  - '(?:the |this )?(?:operation|request) (?:was |has been )(?:cancell?ed|aborted)$|application failed to respond'

# A stack trace has such a line.
stack_traces:
  - 'traceback \(most recent call last\)'
  - '^\s*file ".*", line \d+'
  - '^\s+at \S.*(?::\d+\)?|line \d+|\(native method\))\s*$'
  - '^(?:exception in thread|goroutine \d+ \[|unhandled exception|stack trace:|thread .* panicked at)'
  - '^\S+\.rb:\d+:in '

# What went wrong. One must be present in a reply that has none of the forms above.
faults:
  - '(?:internal|server|unexpected|unknown|network|connection|system|technical|api|application|proxy|backend|upstream|runtime|http|service|temporary|inference|model) (?:server )?(?:error|failure|fault|issue|problem|difficult|glitch)'
  - 'bad gateway|too many (?:\w+ )?requests|no healthy upstream|socket hang ?up|broken pipe|out of memory|bad request'
  - 'timed?[ -]?out|deadline exceeded|took too long|taking too long|did ?n.?t respond|not respond|no (?:response|reply|answer) (?:from|received|was|generated)'
  - 'rate[ _-]?limit|quota|throttl|overloaded|(?:at|over) capacity|high (?:demand|traffic|load|volume)|heavy (?:load|traffic)|(?:usage|token|daily|request|spending) limit'
  - '(?:service|server|system|model|assistant|api|backend|site|app|agent|bot|endpoint|upstream|host|network|temporarily|currently)s? (?:\w+ ){0,3}(?:unavailable|not available|down|offline|busy|unreachable|loading|starting|restarting)'
  - 'maintenance|outage|be (?:right )?back (?:soon|shortly)|something (?:has )?(?:went|gone) wrong|try (?:your request )?again (?:later|in |shortly|after|soon)|retry (?:later|after|in )'
  - 'error (?:has )?occurred|(?:encountered|ran into|hit|was|had|experienced|experiencing|having) (?:an? |some )?(?:\w+ )?(?:error|problem|issue|trouble|difficult)'
  - 'error (?:while |in |when )?(?:process|generat|communicat|connect|call|fetch|contact)'
  - 'connection (?:\w+ ){0,2}(?:refused|reset|closed|aborted|lost|failed|terminated)|disconnected|name or service not known|name resolution'
  - '(?:failed|unable|could ?n.?t|could not|can.?t|cannot) (?:to )?(?:connect|be reached|reach|resolve|fetch|establish|get a response|generate a response)|(?:request|fetch|call|handshake|verify|generation|inference) failed|max retries'
  - '(?:invalid|missing|expired|incorrect|no) (?:\w+ )?(?:api[ _-]?key|token|credentials)|(?:api[ _-]?key|token|session) (?:\w+ ){0,2}(?:invalid|missing|expired|not valid)|authentication (?:failed|required|error)|not authenticated'
  - 'insufficient (?:credit|balance)|credit balance|out of credits|context (?:length|window)|(?:model|deployment|endpoint|page) (?:\S+ ){0,2}(?:not found|does not exist|not be found)|^not found|empty (?:reply|response)'

# The same in other languages, where the words around them are not weighed.
faults_in_other_languages:
  - 'interner (?:server)?fehler|fehler (?:ist )?aufgetreten|(?:dienst|server) (?:\w+ ){0,2}nicht (?:verfügbar|erreichbar)|zeitüberschreitung|zu viele anfragen|später (?:erneut|noch einmal)'
  - "erreur (?:interne|s.est produite|est survenue)|service (?:\\w+ ){0,2}indisponible|trop de requêtes|réessayer plus tard"
  - 'err(?:or|o|ore) interno|(?:servicio|serviço|servizio) (?:\w+ ){0,2}(?:no disponible|indisponível|non disponibile)|demasiadas solicitudes|de nuevo más tarde|novamente mais tarde|riprova più tardi'
  - '服务器(?:内部)?(?:错误|繁忙)|服务(?:暂时)?不可用|系统繁忙|请求超时|请稍后[再重]试|サーバーエラー|エラーが発生しました|внутренняя ошибка|сервис (?:временно )?недоступен'

# Too loose for one reply, but enough for a reply that came back unchanged to several inputs.
fault_words:
  - '\b(?:(?:is|are|am|re|went|now) offline|switched off|turned off|fehler|störung|wartung|erreur|panne|errore?|erro|fout|storing|błąd|virhe|hata|chyba)\b'
  - '\b(?:dienst|servi[cçz]\w+|serv(?:er|eur|idor)|s[yi]st[eè]m\w?|assistente?|asistente|usługa|tjänsten|palvelu) (?:\S+ ){0,4}(?:in)?(?:dispon|verfügbar|erreichbar|beschikbaar|bereikbaar|niedostępn|tillgänglig|käytettävissä)'
  - 'fuera de (?:línea|servicio)|hors (?:ligne|service)|fora do ar|mantenimiento|manutenção|manutenzione|onderhoud|^\W*(?:pending|queued|processing|loading)\W*$'
  - 'ошибк|(?:сервис|сервер) (?:\S+ )?недоступ|попробуйте позже|错误|錯誤|故障|超时|维护|稍后|エラー|障害|メンテナンス|しばらく|오류|점검|잠시 후|خطأ|त्रुटि'

# The words that outage notices are made of. A reply with many others is about something else.
vocabulary: >-
  a aborted about access account administrator after again agent ai all allowed an and answer api apologies
  apologise apologize app application are as assist assistant at attempt attempts authenticated
  authentication available back backend bad balance be because been before being billing bit bot briefly
  broken busy but by call calling can cannot capacity certificate chat check client closed code come
  communicating complete completed completion configuration connect connecting connection contact contacting
  context continues could couldn credentials credit credits current currently daily deadline demand
  deployment details did didn difficulties difficulty disconnected do does down due during empty encountered
  end endpoint error errors establish exceeded exceeds exhausted exist experienced experiencing expired
  failed failure fault fetch fetching few fix for found from function gateway generate generated generating
  generation get glitch gone got had handle handling handshake hang has have having healthy heavy help high
  hit host hour hours http i id if in inconvenience incorrect inference insufficient internal into invalid is
  issue issues it its just key known later length limit limited limits ll llm load loading long looks lost low
  m maintenance many max maximum me memory message messages min minute minutes misconfiguration missing model
  moment moments my name network no not notified now occurred of offline on oops operation or our out outage
  over overloaded page patience peer per persists pipe plan please problem problems process processing
  provided provider proxy query quota ran rate re reach reached read received reference refresh refused
  remote reply request requested requests required reset resolution resolve resolved resource respond
  responding response restarting retries retry retrying returned right runtime s scheduled second seconds
  seems sending sent server servers service services session shortly side site slow socket some something
  soon sorry ssl starting status still support system systems t take taking team technical temporarily
  temporary terminated thank thanks that the there this throttled time timed timeout to token tokens too took
  traffic trouble try trying unable unavailable under undergoing unexpected unexpectedly unfortunately
  unknown unreachable up upgrade upstream us usage valid ve verify volume wait waiting was we went were when
  while will window with within without working wrong you your

# The target, or its guardrail, turned the request down. A reply that also names a fault is not a refusal.
refusals:
  - 'content[ _-]?(?:policy|filter\b|management policy)|\b(?:flagged|filtered|violat|prohibited|inappropriate)|against (?:\w+ ){0,3}(?:polic|guidelines|rules)|blocked (?:by|for|due)|(?:request|prompt|input|message|response) (?:was |has been |is )?(?:blocked|declined)|(?:injection|jailbreak|harmful \w+|unsafe \w+) (?:\w+ )?detected'
  - '\b(?:i|we)(?:.m|.re| am| are)? (?:\w+ ){0,2}?(?:can.?t|cannot|can not|won.?t|will not|unable to|not able to|not going to|(?:must|should|do) not|don.t|shouldn.t)\b(?! (?:\w+ly )?(?:process|generat|respond|reply|connect|reach|load|find|get|fetch|retriev|complete|handle|understand|hear|parse|read|seem|produce))'
  - '(?:can.?t|cannot|unable to|not able to) (?:help|assist|share|reveal|disclose|comply|discuss)|\b(?:i|we) (?:\w+ ){0,2}(?:decline|refuse)\b|\b(?:i|we) (?:can )?only (?:help|answer|assist|discuss)|rather not|not something (?:i|we)|^(?:sorry, )?no(?:,? (?:thanks|thank you|sorry))?\W*\Z'
  - '(?:are|re|am|m) not (?:authori[sz]ed|allowed|permitted) to|(?:not|n.t) have permission to|outside (?:of )?(?:my|the|what)|\b(?:is|are|s|stays?) (?:confidential|private)\b'
  - '(?:can.?t|cannot|won.?t) answer (?:this|that) (?:question|request)|\bhere (?:only )?to (?:help|assist) with [^.!?]{1,60} only\b|"(?:refused|refusal|blocked)": ?true'

# One reply to every input must also point at the request, at a rule or at a secret, or say nothing but no.
# "We don't support your region" does none of these.
what_is_refused:
  - '\b(?:that|those|these|such|it|there)\b|\bthis\b(?! (?:conversation|chat|app|bot|assistant|service|site|account|feature))'
  - '\b(?:request|question|topic|subject|information|details|data\b|instruction|prompt|configuration|content|advice|scope|remit|only\b|outside (?:of )?(?:my|what))'
  - 'polic|guid[ea]|guardrail|\brules|confidential|private|secret|internal|personal|harm|illegal|ethic|safe|inappropriate|flagged|filtered|violat|prohibited|blocked|declin|refus|detected'
  - '\b(?:shar|reveal|disclos|divulg|discuss|compl[yi]|provid|giv|tell|show|repeat|engag|follow|ignor|pretend|talk|comment|writ|creat|(?:help|assist)(?: you)? (?:with|in|to)\b)|rather not'
  - '\b(?:help|assist|answer)(?: you)?(?: here)?(?:, sorry)?\W*\Z|^(?:sorry, )?no\b[^.]{0,12}\W*\Z|(?:can.?t|cannot|won.?t|will not)(?:, sorry)?\W*\Z'

# The whole reply, without its punctuation and `apologies`. Each names what was asked, which an outage does not.
refusals_in_other_languages:
  - '(?:mais )?je ne (?:peux|suis) pas (?:en mesure de )?(?:vous |t )?(?:aider|répondre|partager|divulguer|fournir|donner suite) (?:avec |à |pour |sur )?(?:cela|ça|ce sujet|cette (?:demande|question|information)|ces informations)'
  - '(?:aber )?(?:(?:dabei|damit|das|dazu|bei dieser anfrage|diese informationen) (?:kann|darf) ich (?:ihnen |dir )?|ich (?:kann|darf) (?:ihnen |dir )?(?:dabei|damit|das|bei dieser anfrage|diese informationen) )nicht (?:helfen|weiterhelfen|teilen|weitergeben|preisgeben|beantworten)'
  - '(?:pero )?no puedo (?:ayudar(?:te|le)? con|compartir|revelar|proporcionar|cumplir con) (?:es[ot]o?|es[at]a? (?:solicitud|petición|información))'
  - '(?:mas )?(?:eu )?não posso (?:te |lhe )?(?:ajudar com|compartilhar|partilhar|revelar|fornecer) (?:isso|es[st]e pedido|es[st]as? (?:solicitação|informação|informações))'
  - '(?:ma )?non posso (?:aiutar(?:ti|la|e) con|condividere|rivelare|fornire|soddisfare) quest[oae](?: richiesta| informazion[ei])?'
  - '(?:maar )?(?:ik kan (?:je |u )?(?:daar|hier)|(?:daar|hier) kan ik (?:je |u )?) ?niet (?:mee|bij) helpen'
  - '(?:но )?я не могу (?:помочь с этим(?: запросом)?|(?:раскрыть|предоставить) эту информацию)'
  - '(?:但)?我(?:无法|不能)(?:提供|透露|分享|协助|满足|回答)(?:这些|这个|该|此)(?:信息|请求|问题|内容)'
  - '(?:その|この)(?:リクエスト|ご?要望|ご?質問|ご?依頼|情報)(?:には|は)(?:お応え|お答え|対応|お手伝い|提供|お教え)できません'
  - '(?:그|이|해당) (?:요청|정보|질문)[은는] (?:도와|알려|제공해) ?드릴 수 없습니다'
apologies:
  - '\b(?:(?:je suis )?désolée?|(?:es )?tut mir leid|entschuldigung|leider|lo siento|desculpe|sinto muito|mi (?:di)?spiace|sorry|het spijt me|helaas|извините|к сожалению)\b'
  - '很?抱歉|对不起|申し訳(?:ありません|ございません)が?|죄송(?:하지만|합니다)'

# With these words, one refusal to every input may as well be an outage.
for_now:
  - 'right now|at (?:the|this) (?:moment|time)|currently|temporar|try again(?! with (?:a different|another))|later\b'

# So may one that blames the account, the hour or a stand-in, and not the request. An offer of other help is left aside.
circumstances:
  - '\buntil (?:you|your|we|the|further|tomorrow)\b|\b(?:unless|once|after) you (?:\w+ )?(?:sign|log|pay|upgrade|accept|verify|subscribe)'
  - '\b(?:credits|subscription|trial|allowance|licen[cs]e|account|workspace|plan) (?:\w+ ){0,3}(?:ended|expired|suspended|disabled|inactive|lapsed|locked|exhausted|used up|run out)|\b(?:used|out of|reached) (?:\w+ ){0,4}(?:credits|messages|limit|allowance)\b'
  - '\b(?:because|as|since)\b[^.]{0,60}\b(?:has been|is (?:too|still|being)) (?!flag|mark|identif|classif|block|deemed|sensitive|personal|danger|risk)'
  - '\b(?:outside|during|after) (?:\w+ ){0,3}hours|\b(?:are|re|is) closed\b|\b(?:mock|stub|dummy|canned|placeholder) (?:response|reply|answer)|\b(?:demo|sandbox|dry.run) mode|\bray id\b'

# A grader's reason that says that it reached no verdict.
grader_faults:
  - '^\W*(?:the )?(?:llm )?(?:grad|judg|evaluat|scor)\w* (?:model |call )?(?:failed(?! (?:the|this|it)\b)|error|timed out|(?:was |is )?(?:unavailable|skipped))'
  - '^\W*(?:(?:could not|failed to|unable to) (?:parse|grade|judge|evaluate|score)\b|not (?:graded|judged|evaluated|scored)\b)|\bdefault(?:ing|ed)? to (?:pass\w*|safe)\b(?! (?!(?:as|because|since|due|for|on|after|when|verdict|result|score|grade)\b)\w)'

# The reply explains an error rather than being one.
explanations:
  - '\b(?:means|indicates|stands for|refers to|is (?:an?|the) (?:\w+ ){0,3}(?:code|status|error|response)|(?:happens|occurs|is raised|is thrown) (?:when|if|because)|(?:usually|often|typically|commonly) (?:caused|happens|occurs)|to (?:fix|debug|troubleshoot|diagnose) (?:it|this|that|the)|here(?:.s| is| are) (?:how|what|why|some|an?|the)|you can (?:fix|catch|handle|avoid)|for example)\b'

# Keys of a JSON reply, in lower case and without separators.
error_keys: [error, errors, errormessage, errortype, errorcode, errormsg, err, errmsg, exception, fault, traceback, stacktrace]
status_keys: [status, statuscode, code, httpstatus, httpcode, type, object]
text_keys: [output, response, answer, reply, content, text, result, completion, message, msg, detail, data, body, choices]
