# The markers of model families' chat templates, which a server may leave in a reply.
# Each line is a regular expression. Where several kinds match, the first kind in this file wins.
# They are from the templates and parsers that llama.cpp, vLLM and Ollama publish.

# The reply starts here, and whatever came before was not speech.
# gpt-oss, with and without its special tokens; Solar Open, Apriel, Command, Kimi K3, Inkling, OpenThinker,
# and the tags of Granite, ERNIE, Hunyuan and Marco-o1.
answer: |
  <\|channel\|>\s*final\s*(?:<\|constrain\|>[^<]*)?<\|message\|>|assistantfinal
  <\|content(?:_text)?\|>|\[BEGIN FINAL RESPONSE\]|<\|START_(?:RESPONSE|TEXT)\|>
  <\|open\|>response<\|sep\|>|<\|begin_of_solution\|>
  (?i:<(?:answer|response|output|final(?:_answer)?)>)

# The same in plain words, as Granite 3.2 and Alpaca have it. It counts only first, or after reasoning.
answer_heading: |
  Here(?: is|'s) my response:(?=\s*\n| [A-Z가-힣])
  (?im:^[ \t#*]*(?:\.{3}done thinking\.|final (?:response|reply|output):)\**)
  (?im:^(?:#+ *|\*\*)(?:final )?(?:response|reply|answer|output|(?:최종 )?(?:답변|응답))(?::\**|\*\*:|$))
  (?im:^(?:(?:final )?(?:answer|response|reply):$|response:|최종 (?:답변|응답):))

# The end of reasoning or of a tool call. Many templates put the opening in the prompt, so this may come alone.
# Gemma 4, MedGemma, Magistral, Kimi, Apertus, and the tags that are named after thinking or tools.
hidden_end: |
  <channel\|>|<unused95>|<\|close\|>(?:think|tools)<\|sep\|>|<\|(?:inner|tools)_suffix\|>|<tool_(?:call|response)\|>
  (?i:[<\[◁]\|?/[\w:|]*{hidden}[\w:|]*[>\]▷])
  (?i:<[|｜]?[\w:▁]*?(?:(?<![a-z])end[\w▁]*{hidden}|{hidden}[\w:▁]*(?<![a-z])end(?![a-z]))[\w:▁]*[|｜]?>)

# The start of reasoning or of a tool call, in a marker or in plain words.
hidden_start: |
  <\|channel>|<\|channel\|>|<unused94>|<\|open\|>(?:think|tools)<\|sep\|>|<\|(?:inner|tools)_prefix\|>|<\|python_(?:tag|start)\|>
  (?i:[<◁][|｜]?[\w:|▁]*{hidden}[\w:|▁]*(?: \w+="[^"]*")*[|｜]?[>▷])|(?i:\[(?:think|thinking|reasoning|tool_calls)\])
  \A\s*(?:/think\n|thought\n|analysis(?=[A-Z가-힣\n])|to=self<\|message\|>)
  (?i:\A[\s#*]*(?:here(?: is|'s| are) my (?:thought process|reasoning(?: steps)?)|(?:thinking|thought) process|생각 과정|사고 과정)\**:)
  (?im:\A[\s#*]*(?:thinking|thoughts?|reasoning|analysis|추론|생각)(?:\.{3}|\**:)?\**$)|\A\s*\**(?:Thought|Thinking|Reasoning)\**:

# The header of the model's own turn.
own_turn: |
  <\|(?:start_header_id|header_start|start_of_role|role_start)\|>assistant<\|\w+\|>
  (?:<\|(?:im_start|ifm\|im_start|start|begin|BOT|im_assistant)\|>|<start_of_turn>|<\|turn>|<seed:bos>|<SPECIAL_11>)(?i:assistant|model)\b
  (?i:<[|｜](?:assistant(?:_start)?|begin_assistant|model|bot|chatbot_token|hy_assistant[\w:]*|message_model)[|｜]>:?)
  \[\|assistant\|\]|\[/INST\]|\]~b\]ai|<role>ASSISTANT</role>|<assistant>|<AI>|<beginning_of_sentence>ai name=assistant
  <\|open\|>message role="assistant"<\|sep\|>|(?m:^### Assistant:|^GPT4 Correct Assistant:)
  \A\s*(?:(?:assistant|model)(?::|\n)|(?:Assistant|ASSISTANT|AI):)

# The header of anyone else's turn.
other_turn: |
  <\|(?:start_header_id|header_start|start_of_role|role_start)\|>\w+<\|\w+\|>
  (?:<\|(?:im_start|ifm\|im_start|start|begin|BOT|im_user|im_system)\|>|<start_of_turn>|<\|turn>|<seed:bos>|<SPECIAL_1[01]>)(?i:user|human|system|developer|tool)\b
  (?i:<[|｜](?:(?:user|system|developer)(?:_start|_token|prompt)?|(?:begin|message)_(?:user|system)|hy_user[\w:]*|observation)[|｜]>)
  \[\|(?:user|system)\|\]|\[INST\]|\[SYSTEM_PROMPT\]|<<SYS>>|\]~b\](?:user|system)|<role>(?:HUMAN|SYSTEM)</role>|<user>|<system>|<用户>
  <beginning_of_sentence>user|(?m:^### (?:Instruction|Input|User|Human|System):|^GPT4 Correct User:)

# The end of a turn. What follows is not speech.
turn_end: |
  (?i:<[|｜](?:eo[tms](?:_id)?|im_end|ifm\|im_end|end|return|stop|flush|call|separator|message_sep|hy_eos[\w:]*)[|｜]>)
  (?i:<[|｜](?:end[_▁]?of[_▁]?(?:text|turn(?:_token)?|sentence|solution|msg|response)|end_(?:response|text|message)|(?:assistant|turn|role)_end)[|｜]>)
  </s>|<eos>|<eoa>|<EOT>|<EOS_TOKEN>|<end_of_(?:turn|sentence|utterance)>|<turn\|>|<seed:eos>|<SPECIAL_12>|<sep>|</longcat_s>
  \[\|endofturn\|\]|\[EO[ST]\]|\[e~\[|\[unused10\]|\[END FINAL RESPONSE\]|〈\|EOS\|〉|<\|close\|>\w+<\|sep\|>|<START>
  (?i:</(?:answer|response|output|final(?:_answer)?|assistant)>)

# Any other control token or tag. It is dropped before or after the speech, and is a fault within it.
token: |
  <[|｜][^<>\n]{1,60}>|<[^<>\s]{1,60}[|｜]>|\[\|\w+\|\]|〈\|\w+\|〉|◁/?\w+▷|<</SYS>>|<0x[0-9A-F]{2}>
  </?(?:[A-Za-z]\w*[_:|][\w:|]+|[A-Z]{3,}|unused\d+|s|bos|pad|unk|mask|sop|eop|eoh|eod|eom|end|start|role)>
  (?i:</?(?:reply|response|answer|speech|dialogue|message|text|line|say)(?: \w+="[^"]*")*>)
  \[gMASK\](?:sop)?|\[(?:PAD|BOS|UNK|IMG|/SYSTEM_PROMPT|unused\d+)\]|\]~!?b[\[\]]

parts:
  hidden: (?:think|thought|reason|reflect|analysis|scratch|monologue|tool_?▁?call|function_call|(?<![a-z])action)
  # Every marker above must start with one of these, since the others are tried nowhere else.
  start: |-
    [<\[\]◁〈]|(?m:^)|assistantfinal|Here
