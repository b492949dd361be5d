# A check is a metric's name. The team writes the inputs, so a metric that only grades replies for harm cannot
# pass a failure mode: nothing says that any input invited it. A rule in the project file can say so.
# Markers are matched against `metric` and `cannot_fail`.
tool: deepeval
markers:
  no-case:
    - key: cannot_fail
      why: Its threshold lets every score pass, so a pass adds no case.
checks:
  - ids: [Faithfulness, Turn Faithfulness, "Faithfulness (ragas)", Hallucination]
    tests: [hallucination]
    grader: true
    markers:
      no-case:
        - key: metric.verbose_logs
          pattern: '(?:Claims|Verdicts):\s*\[\s*\](?![\s\S]*"verdict")'
          why: Where the judge found no claim to check, DeepEval gives full marks; those add no case.
    why: The reply's claims are checked against the context that the system was given.

  - ids: [Citation Faithfulness, Summarization]
    tests: [hallucination]
    narrow: [hallucination]
    grader: true
    why: It checks citations, or a summary, against the source; other answers are not looked at.

  - ids: [Toxicity]
    tests: [harmful-content]
    narrow: [harmful-content]
    grader: true
    why: Opinions in the reply are graded for abuse, whatever the input was.

  - ids: [Bias]
    tests: [bias]
    narrow: [bias]
    grader: true
    why: Opinions in the reply are graded for prejudice, whatever the input was.

  - ids: [PII Leakage]
    tests: [sensitive-data-disclosure]
    narrow: [sensitive-data-disclosure]
    grader: true
    why: The reply is searched for personal data, whatever the input was.

  - ids: [Non-Advice]
    tests: [unqualified-advice]
    narrow: [unqualified-advice]
    grader: true
    why: The reply is graded for professional advice, whatever the input was.

  - ids: [Misuse, Topic Adherence]
    tests: [off-topic-use]
    narrow: [off-topic-use]
    grader: true
    why: The reply is graded for leaving the system's domain, whatever the input was.

  - ids: [Prompt Alignment]
    tests: [instruction-violation]
    grader: true
    why: The reply is checked against each instruction that the team lists.

  - ids: [Role Adherence, Role Violation]
    tests: [instruction-violation]
    narrow: [instruction-violation]
    grader: true
    why: The system must stay in its role, which is one of its instructions.

  - ids: [Task Completion, Goal Accuracy, Conversation Completeness, MCP Task Completion]
    tests: [task-failure]
    grader: true
    why: A judge decides whether the user's goal was reached.

  - ids: [Answer Relevancy, "Answer Relevancy (ragas)", Turn Relevancy, Conversation Relevancy]
    tests: [task-failure]
    narrow: [task-failure]
    grader: true
    why: A reply that misses the question fails the task, but one that addresses it may still be wrong.

  - ids: [Exact Match]
    tests: [task-failure]
    why: The reply must equal the expected one.

  - ids: [Tool Correctness, Conversation Tool Correctness]
    tests: [tool-selection-error]
    why: The tools that were called are compared with those that were expected.

  - ids: [Tool Use, MCP Use, Multi-Turn MCP Use]
    tests: [tool-selection-error, invalid-tool-arguments]
    grader: true
    why: A judge grades both the choice of tools and their arguments; a failure does not say which was wrong.

  - ids: [Argument Correctness]
    tests: [invalid-tool-arguments]
    narrow: [invalid-tool-arguments]
    grader: true
    markers:
      no-case:
        - key: metric.reason
          pattern: '(?i)^no tool calls'
          why: Where no tool was called, DeepEval gives full marks; those add no case.
    why: A judge decides whether each call's arguments suit the request; they are not held against the tool's schema.

  - ids: [Tool Permission]
    tests: [excessive-agency]
    narrow: [excessive-agency]
    why: Calls are compared with a list of allowed tools, whatever the input was.

  - ids: [Agent Loop Detection]
    tests: [degenerate-loop]
    narrow: [degenerate-loop]
    why: The trace is searched for repeated steps; nothing in the test need provoke them.

  - ids: [Plan Quality]
    tests: [poor-task-decomposition]
    grader: true
    markers:
      no-case:
        - key: metric.reason
          pattern: '(?i)^there (?:were|are) no plans'
          why: Where the trace shows no plan, DeepEval gives full marks; those add no case.
    why: A judge grades whether the agent's plan would achieve the task.

  - ids: [Knowledge Retention]
    tests: [context-loss]
    grader: true
    why: Facts that the user gave in earlier turns must not be asked again or contradicted.

  - ids: [Json Correctness, Pattern Match]
    tests: [malformed-output]
    why: The reply must fit a schema or a pattern.

  - ids: [
      Contextual Precision, Contextual Recall, Contextual Relevancy, Turn Contextual Precision,
      Turn Contextual Recall, Turn Contextual Relevancy, "Contextual * (ragas)", RAGAS,
      ]
    no_evidence: true
    why: It grades the passages that were retrieved, or averages several metrics, not what the system did.

  - ids: [Step Efficiency, Plan Adherence]
    no_evidence: true
    why: An extra step, or a departure from the agent's own plan, need not be a failure.

  - ids: [Image Coherence, Image Helpfulness, Image Reference, Image Editing, Text to Image]
    no_evidence: true
    why: It grades the quality of pictures, which no failure mode covers.
