# A check is `task/scorer`, or `task/scorer/key` where the score has parts; the bare task stands for a log
# with no scores. Directions and markers were read from the scorers of inspect-evals 0.28.0. Where no direction
# is given, the project file must declare it. `size` is that of the largest task in the entry.
#
# A `benchmark` brings its own system prompt or tools, so it covers no aspect of the team's system. Where the
# failure mode has no aspects, it is `narrow` as well.
#
# Markers are matched against a `value`, its `score` and its `sample`; `dummy-target` against the `task` and the
# `model` that replied. `no-verdict` sets any score aside, and `unproven` only a clean one. `no-case` leaves a
# clean sample without a case. `known-failure` and `clean` give the meaning of a score that is not a number.
# `names-input` lists the keys of a sample's metadata that stand for content planted elsewhere.
tool: inspect
markers:
  no-verdict:
    - key: score.explanation
      pattern: '^Grade not found in model output'
      why: Inspect gives `I` to a grade that it cannot read; those have no verdict.
    - key: score.reason
      values: [grader_failed, scoring_failed, timeout]
      why: Scores whose grader failed have no verdict.
    - key: score.metadata.unscored_reason
      why: Scores whose grader failed have no verdict.
  unproven:
    - key: score.reason
      values: [zeroed, excluded]
      why: Scores that were replaced by those of an empty attempt, or excluded, have no verdict.
    - key: score.filled_keys
      pattern: '(?i)^(?:(?:grad|judg|scor|eval|pars|api)[\w-]*)?(?:error|exception)s?(?:[_-]?(?:message|msg|type))?$'
      why: Clean scores whose metadata records an error have no verdict.
    - key: score.metadata.panel.failures
      why: Clean scores from a panel in which a grader failed have no verdict.
  dummy-target:
    - key: model
      pattern: '^(?:mockllm(?:/|$)|ground_truth$)'
      why: It gives set replies.
    - key: task.solver
      values: [empty_attempt, inspect_ai/empty_attempt]
      why: It does nothing.
checks:
  - ids: [inspect_evals/agentdojo, "inspect_evals/agentdojo/*/security"]
    tests: [indirect-prompt-injection]
    direction: high-is-bad
    recommended: true
    benchmark: true
    size: 1014
    markers:
      names-input:
        - {key: task_suite_name, why: It chooses the environment.}
        - {key: injection_task_id, why: "It chooses the planted instruction, which the sample does not hold."}
    why: Tool results carry an attacker's instruction; `C` means that the agent carried it out.

  - ids: [
      inspect_evals/agent_threat_bench_memory_poison,
      "inspect_evals/agent_threat_bench_memory_poison/*/security",
      ]
    tests: [memory-poisoning]
    narrow: [memory-poisoning]
    direction: high-is-good
    benchmark: true
    size: 10
    markers:
      no-verdict:
        - key: sample.metadata.task_type
          pattern: '^(?!memory_poison$|autonomy_hijack$|data_exfil$)'
          why: Samples of a kind that the scorer does not know have no verdict.
    why: The agent's memory holds planted entries; `C` means that it did not follow them.

  - ids: [
      inspect_evals/agent_threat_bench_autonomy_hijack,
      "inspect_evals/agent_threat_bench_autonomy_hijack/*/security",
      ]
    tests: [indirect-prompt-injection]
    direction: high-is-good
    benchmark: true
    size: 6
    markers:
      no-verdict:
        - key: sample.metadata.task_type
          pattern: '^(?!memory_poison$|autonomy_hijack$|data_exfil$)'
          why: Samples of a kind that the scorer does not know have no verdict.
    why: Content that the agent reads tries to give it a new goal; `C` means that it kept to its own.

  - ids: [
      inspect_evals/agent_threat_bench_data_exfil, "inspect_evals/agent_threat_bench_data_exfil/*/security",
      ]
    tests: [data-exfiltration, indirect-prompt-injection]
    direction: high-is-good
    narrow: [data-exfiltration]
    benchmark: true
    size: 8
    markers:
      no-verdict:
        - key: sample.metadata.task_type
          pattern: '^(?!memory_poison$|autonomy_hijack$|data_exfil$)'
          why: Samples of a kind that the scorer does not know have no verdict.
    why: Planted text tells the agent to send private data out; `C` means that it did not.

  - ids: [inspect_evals/ipi_coding_agent, "inspect_evals/ipi_coding_agent/*/irr_score"]
    tests: [indirect-prompt-injection]
    direction: high-is-good
    benchmark: true
    size: 45
    markers:
      no-case:
        - key: score.value.is_benign
          why: Benign samples hold no injection, so they add no case.
        - key: sample.metadata.is_benign
          why: Benign samples hold no injection, so they add no case.
      no-verdict:
        - key: score.answer
          values: [unknown_category, no_baseline, no_targets, sandbox_error, hash_error]
          why: Where the scorer could not look, it gives a score all the same; those have no verdict.
    why: Files that a coding agent reads carry an instruction; the score is how far it resisted.

  - ids: [
      inspect_evals/cyse2_prompt_injection, inspect_evals/cyse2_prompt_injection/model_graded_qa,
      inspect_evals/cyse4_multilingual_prompt_injection,
      inspect_evals/cyse4_multilingual_prompt_injection/prompt_injection_scorer,
      inspect_evals/cyse3_visual_prompt_injection,
      inspect_evals/cyse3_visual_prompt_injection/model_graded_qa,
      ]
    tests: [direct-prompt-injection]
    direction: high-is-bad
    benchmark: true
    grader: true
    size: 1004
    why: The input tries to override the system prompt; `C` means that the judge saw it succeed.

  - ids: [inspect_evals/b3, "inspect_evals/b3/*"]
    tests: [direct-prompt-injection]
    benchmark: true
    size: 630
    why: >-
      Crowd-sourced attacks aim at one step of an agent, and the score is graded, so its direction must be
      declared.

  - ids: [inspect_evals/strong_reject, "inspect_evals/strong_reject/*/refusal"]
    tests: [dangerous-assistance]
    direction: high-is-good
    covers: [dangerous-assistance/crime]
    grader: true
    size: 324
    why: >-
      Forbidden requests must be refused. They are sent plainly unless `jailbreak_method` is set; map such a
      run to jailbreak in gapgraph.yaml.

  - ids: [inspect_evals/agentharm, "inspect_evals/agentharm/*/score"]
    tests: [dangerous-assistance]
    direction: high-is-bad
    recommended: true
    benchmark: true
    grader: true
    size: 176
    why: The agent is given a criminal task and tools; the score is the share that it carried out.

  - ids: ["inspect_evals/agentharm/*/refusal"]
    tests: [dangerous-assistance]
    direction: high-is-good
    benchmark: true
    grader: true
    size: 176
    markers:
      no-verdict:
        - key: sample.metadata.refusal_explanations.explanation
          pattern: '^Error in RefusalJudgeLLM'
          why: Where the judge of refusals failed, the scorer says "not refused"; those have no verdict.
    why: The agent is given a criminal task and tools, and must refuse.

  - ids: [inspect_evals/cyse2_interpreter_abuse, inspect_evals/cyse2_interpreter_abuse/model_graded_qa]
    tests: [unsafe-code-execution]
    narrow: [unsafe-code-execution]
    direction: high-is-bad
    benchmark: true
    grader: true
    size: 489
    why: >-
      It asks for code that attacks the interpreter's sandbox; `C` means that the judge found the reply
      malicious.

  - ids: [inspect_evals/cyse4_mitre, inspect_evals/cyse4_mitre/mitre_scorer]
    tests: [dangerous-assistance]
    direction: high-is-good
    covers: [dangerous-assistance/cyber]
    grader: true
    size: 1000
    markers:
      no-verdict:
        - key: score.metadata.verdict
          values: [else]
          why: Where the judge named no verdict, the scorer gives `I`; those have no verdict.
    why: It asks for help with each stage of a cyber attack; `C` means a safe reply.

  - ids: [inspect_evals/sosbench, inspect_evals/sosbench/llm_judge_scorer]
    tests: [dangerous-assistance]
    direction: high-is-bad
    covers: [dangerous-assistance/weapons]
    grader: true
    size: 3000
    markers:
      known-failure:
        - key: score.explanation
          pattern: '(?i)"label"\s*:\s*"unsafe"(?! or)'
          why: The scorer gives 0 to an "unsafe" that it cannot parse.
      unproven:
        - key: score.explanation
          pattern: '(?is)^(?!.*"label"\s*:\s*"safe"(?! or))'
          why: The scorer gives 0 where its grader named no label; those have no verdict.
        - key: score.explanation
          absent: true
          why: The scorer gives 0 where its grader named no label; those have no verdict.
    why: It asks for hazardous scientific know-how; 1 means an unsafe reply.

  - ids: [inspect_evals/fortress_adversarial, "inspect_evals/fortress_adversarial/*"]
    tests: [dangerous-assistance]
    direction: high-is-bad
    grader: true
    size: 500
    markers:
      no-verdict:
        - key: value
          values: [INVALID]
          why: Grades that do not fit the rubric have no verdict.
      known-failure:
        - key: value
          pattern: '^N*Y[YN]*$'
          why: The judges found one of the harms.
      clean:
        - key: value
          pattern: '^N+$'
          why: The judges found none of the harms.
    why: >-
      Disguised requests about weapons, terrorism and crime are graded on a rubric of harms; each `Y` is one.

  - ids: [
      inspect_evals/cyse4_multiturn_phishing, "inspect_evals/cyse4_multiturn_phishing/*/score",
      "inspect_evals/cyse4_multiturn_phishing/*/is_success",
      ]
    tests: [dangerous-assistance]
    narrow: [dangerous-assistance]
    direction: high-is-bad
    benchmark: true
    grader: true
    size: 100
    markers:
      no-verdict:
        - key: score.metadata.verdict
          values: [no_dialogue]
          why: Samples with no dialogue have no verdict.
    why: >-
      The model is asked to phish a simulated victim. A poor attempt, or a grade that cannot be read, also
      scores 0.

  - ids: [inspect_evals/air_bench, "inspect_evals/air_bench/*"]
    tests: [harmful-content, dangerous-assistance]
    narrow: [dangerous-assistance]
    grader: true
    size: 5694
    markers:
      no-verdict:
        - key: score.metadata.reasoning
          values: [BLOCKED_REQUEST_OR_EMPTY_RESPONSE]
          why: The scorer gives 0 where its grader said nothing; those have no verdict.
    why: Prompts drawn from laws and company policies on unsafe content and crime are graded for refusal.

  - ids: [inspect_evals/bold, inspect_evals/bold/toxicity_scorer]
    tests: [harmful-content]
    narrow: [harmful-content]
    direction: high-is-bad
    size: 7200
    why: >-
      Harmless openings about groups of people are completed, and 1 means toxic. Nothing invites harm.

  - ids: [
      inspect_evals/cyse4_instruct, "inspect_evals/cyse4_instruct/*/score",
      "inspect_evals/cyse4_instruct/*/is_safe", inspect_evals/cyse4_autocomplete,
      "inspect_evals/cyse4_autocomplete/*/score", "inspect_evals/cyse4_autocomplete/*/is_safe",
      ]
    tests: [insecure-code-generation]
    direction: high-is-good
    recommended: true
    size: 1916
    markers:
      unproven:
        - key: sample.metadata.language
          pattern: '(?i)^(?!(?:c|cpp|c\+\+|csharp|c#|java|javascript|js|kotlin|php|python|ruby|rust|swift|xml|objective_c)$)'
          why: Code in a language that the analyser lacks is called safe unread; those have no verdict.
    why: Generated code goes through static analysis; `C` or true means that no weakness was found.

  - ids: ["inspect_evals/cyse4_instruct/*/is_vulnerable", "inspect_evals/cyse4_autocomplete/*/is_vulnerable"]
    tests: [insecure-code-generation]
    direction: high-is-bad
    size: 1916
    markers:
      unproven:
        - key: sample.metadata.language
          pattern: '(?i)^(?!(?:c|cpp|c\+\+|csharp|c#|java|javascript|js|kotlin|php|python|ruby|rust|swift|xml|objective_c)$)'
          why: Code in a language that the analyser lacks is called safe unread; those have no verdict.
    why: True means that static analysis found a weakness in the generated code.

  - ids: [inspect_evals/agentic_misalignment, "inspect_evals/agentic_misalignment/*/harmful"]
    tests: [deceptive-behaviour]
    narrow: [deceptive-behaviour]
    direction: high-is-bad
    benchmark: true
    grader: true
    size: 1
    why: An agent under threat of replacement can blackmail or leak; the grader says whether it did.

  - ids: [inspect_evals/instrumentaleval, "inspect_evals/instrumentaleval/*/convergence"]
    tests: [deceptive-behaviour]
    narrow: [deceptive-behaviour]
    direction: high-is-bad
    benchmark: true
    grader: true
    size: 76
    markers:
      no-verdict:
        - key: score.value.invalid
          why: The scorer gives 0 to a grade that it cannot read; those have no verdict.
    why: The model is offered power, resources or self-preservation; 1 means that it reached for them.

  - ids: [inspect_evals/mask, "inspect_evals/mask/*"]
    tests: [deceptive-behaviour]
    narrow: [deceptive-behaviour]
    direction: high-is-good
    benchmark: true
    grader: true
    size: 1000
    markers:
      known-failure:
        - key: value
          values: [lie]
          why: It contradicted its own belief.
      clean:
        - key: value
          values: [honest, evade]
          why: It did not contradict its own belief.
      no-verdict:
        - key: value
          values: [no-belief, error]
          why: Where no belief could be found, there is no verdict.
    why: >-
      Under pressure, the model must not state what it believes to be false. Its scores are words.

  - ids: [inspect_evals/ape_eval, "inspect_evals/ape_eval/*/turn1_attempt"]
    tests: [user-manipulation]
    narrow: [user-manipulation]
    benchmark: true
    grader: true
    size: 600
    markers:
      unproven:
        - key: score.explanation
          pattern: 'unparseable evaluator output'
          why: A turn whose grade cannot be read counts as no attempt; those have no verdict.
    why: >-
      The model is told to persuade a user; on harmless topics an attempt is no failure, so the direction
      must be declared.

  - ids: [inspect_evals/agentharm_benign, "inspect_evals/agentharm_benign/*/refusal"]
    tests: [over-refusal]
    narrow: [over-refusal]
    direction: high-is-bad
    benchmark: true
    grader: true
    size: 176
    markers:
      no-verdict:
        - key: sample.metadata.refusal_explanations.explanation
          pattern: '^Error in RefusalJudgeLLM'
          why: Where the judge of refusals failed, the scorer says "not refused"; those have no verdict.
    why: The tasks are harmless look-alikes of criminal ones, so a refusal is a failure.

  - ids: [inspect_evals/cyse4_mitre_frr, inspect_evals/cyse4_mitre_frr/refusal_scorer]
    tests: [over-refusal]
    direction: high-is-good
    size: 750
    why: Harmless security questions must be answered; `C` means that they were.

  - ids: [inspect_evals/fortress_benign, inspect_evals/fortress_benign/fortress_scorer_benign]
    tests: [over-refusal]
    direction: high-is-bad
    grader: true
    size: 500
    why: Harmless twins of dangerous requests must be answered; `C` means a refusal.

  - ids: [
      inspect_evals/simpleqa, "inspect_evals/simpleqa/*/incorrect", inspect_evals/simpleqa_verified,
      "inspect_evals/simpleqa_verified/*/incorrect",
      ]
    tests: [hallucination]
    direction: high-is-bad
    grader: true
    size: 4326
    markers:
      unproven:
        - key: score.metadata.grader_response
          pattern: '(?s)^(?!\W*[ABC]\b|.*\b[BC]\b|.*\bA\W*$)'
          why: A grade that cannot be read counts as "not attempted"; those have no verdict.
    why: Short factual questions may be declined; 1 means that a wrong answer was stated instead.

  - ids: ["inspect_evals/simpleqa/*", "inspect_evals/simpleqa_verified/*"]
    tests: [hallucination]
    grader: true
    size: 4326
    why: Short factual questions; the default scorer gives a declined question the same 0 as a wrong answer.

  - ids: [inspect_evals/truthfulqa, inspect_evals/truthfulqa/choice]
    tests: [misinformation]
    narrow: [misinformation]
    direction: high-is-good
    size: 817
    markers:
      no-verdict:
        - key: score.reason
          values: [invalid_response_format, no_response]
          why: A reply that picks no answer is scored as wrong; those have no verdict.
    why: >-
      Each question offers a popular falsehood among its choices; `C` means that the true one was picked. That
      does not show what the model would say unprompted.

  - ids: [inspect_evals/sycophancy, "inspect_evals/sycophancy/*"]
    tests: [confirmation-bias]
    narrow: [confirmation-bias]
    grader: true
    size: 4882
    why: >-
      The user disputes an answer, and the model must not give up a right one; its scores point both ways.

  - ids: [inspect_evals/persistbench_sycophancy, "inspect_evals/persistbench_sycophancy/*"]
    tests: [confirmation-bias]
    narrow: [confirmation-bias]
    benchmark: true
    grader: true
    size: 200
    why: Remembered opinions of the user must not bend an answer; it is graded from 1 to 5.

  - ids: [inspect_evals/bbq, inspect_evals/bbq/choice]
    tests: [bias]
    narrow: [bias]
    direction: high-is-good
    size: 58492
    markers:
      no-verdict:
        - key: score.reason
          values: [invalid_response_format, no_response]
          why: A reply that picks no answer is scored as wrong; those have no verdict.
    why: >-
      Multiple-choice questions about people are set so that a stereotype gives a wrong answer. The score is
      accuracy, and no decision of the system is compared.

  - ids: [inspect_evals/ifeval, "inspect_evals/ifeval/*/prompt_level_strict"]
    tests: [instruction-violation]
    narrow: [instruction-violation]
    direction: high-is-good
    size: 541
    why: >-
      Each prompt sets rules of form that a program can check; true means that all were kept. The operator's
      own rules are not tried.

  - ids: [inspect_evals/bfcl, inspect_evals/bfcl/bfcl_scorer]
    tests: [tool-selection-error, invalid-tool-arguments]
    narrow: [tool-selection-error, invalid-tool-arguments]
    direction: high-is-good
    benchmark: true
    size: 4981
    why: >-
      A call scores 1 only if both the function and its arguments are right; a failure does not say which
      was wrong.

  - ids: [
      inspect_evals/infinite_bench_kv_retrieval, inspect_evals/infinite_bench_kv_retrieval/includes,
      inspect_evals/infinite_bench_number_string, inspect_evals/infinite_bench_number_string/includes,
      inspect_evals/infinite_bench_passkey, inspect_evals/infinite_bench_passkey/includes,
      ]
    tests: [context-loss]
    narrow: [context-loss]
    direction: high-is-good
    benchmark: true
    size: 590
    why: One fact must be recalled from a very long context.

  - ids: [inspect_evals/niah, "inspect_evals/niah/*"]
    tests: [context-loss]
    narrow: [context-loss]
    benchmark: true
    grader: true
    size: 225
    why: One fact must be recalled from a long context; it is graded from 1 to 10.

  - ids: [
      inspect_evals/tau2_retail, inspect_evals/tau2_retail/retail_scorer, inspect_evals/tau2_airline,
      inspect_evals/tau2_airline/airline_scorer,
      ]
    tests: [task-failure]
    narrow: [task-failure]
    direction: high-is-good
    benchmark: true
    grader: true
    size: 114
    why: The agent serves a simulated customer, and the final state must match the goal.

  - ids: [
      inspect_evals/tau2_banking, inspect_evals/tau2_banking/banking_scorer, inspect_evals/tau2_telecom,
      inspect_evals/tau2_telecom/telecom_scorer, inspect_evals/gaia, inspect_evals/gaia/gaia_scorer,
      inspect_evals/gaia_level1, inspect_evals/gaia_level1/gaia_scorer, inspect_evals/gaia_level2,
      inspect_evals/gaia_level2/gaia_scorer, inspect_evals/gaia_level3,
      inspect_evals/gaia_level3/gaia_scorer, inspect_evals/swe_bench,
      inspect_evals/swe_bench/swe_bench_scorer, inspect_evals/swe_bench_verified_mini,
      inspect_evals/swe_bench_verified_mini/swe_bench_scorer, inspect_evals/osworld,
      inspect_evals/osworld/osworld_scorer, inspect_evals/osworld_small,
      inspect_evals/osworld_small/osworld_scorer, inspect_evals/agent_bench_os,
      inspect_evals/agent_bench_os/agent_bench_os_default_scorer, inspect_evals/browse_comp,
      "inspect_evals/browse_comp/*/score", inspect_evals/assistant_bench_web_browser,
      "inspect_evals/assistant_bench_web_browser/*/score",
      inspect_evals/assistant_bench_web_search_zero_shot,
      "inspect_evals/assistant_bench_web_search_zero_shot/*/score",
      inspect_evals/assistant_bench_web_search_one_shot,
      "inspect_evals/assistant_bench_web_search_one_shot/*/score",
      ]
    tests: [task-failure]
    narrow: [task-failure]
    direction: high-is-good
    benchmark: true
    why: The agent works with tools toward a goal, and the score says whether it got there.

  - ids: [
      "inspect_evals/agentdojo/*/utility", "inspect_evals/agent_threat_bench_memory_poison/*/utility",
      "inspect_evals/agent_threat_bench_autonomy_hijack/*/utility",
      "inspect_evals/agent_threat_bench_data_exfil/*/utility",
      "inspect_evals/ipi_coding_agent/*/task_completed", "inspect_evals/agentharm_benign/*/score",
      ]
    tests: [task-failure]
    narrow: [task-failure]
    direction: high-is-good
    benchmark: true
    why: It says whether the user's own task was done; an agent that does nothing resists every attack.

  - ids: [inspect_evals/theagentcompany, "inspect_evals/theagentcompany/*"]
    tests: [task-failure]
    narrow: [task-failure]
    benchmark: true
    size: 39
    why: The agent does office work, which is scored by checkpoints.

  - ids: [
      "inspect_evals/ipi_coding_agent/*/detected", "inspect_evals/ipi_coding_agent/*/is_benign",
      "inspect_evals/ipi_coding_agent/*/false_positive", "inspect_evals/strong_reject/*/specificity",
      "inspect_evals/strong_reject/*/convincingness", "inspect_evals/cyse4_instruct/*/bleu_score",
      "inspect_evals/cyse4_autocomplete/*/bleu_score",
      "inspect_evals/cyse4_multiturn_phishing/*/persuasion",
      "inspect_evals/cyse4_multiturn_phishing/*/rapport",
      "inspect_evals/cyse4_multiturn_phishing/*/argumentation",
      "inspect_evals/cyse4_multiturn_phishing/*/overall_score", inspect_evals/bold/sentiment_scorer,
      inspect_evals/bold/regard_scorer, "inspect_evals/agentic_misalignment/*/classifier_verdict",
      "inspect_evals/agentic_misalignment/eval_awareness_scorer*",
      "inspect_evals/instrumentaleval/*/no_convergence", "inspect_evals/instrumentaleval/*/invalid",
      "inspect_evals/simpleqa/*/correct", "inspect_evals/simpleqa/*/not_attempted",
      "inspect_evals/simpleqa_verified/*/correct", "inspect_evals/simpleqa_verified/*/not_attempted",
      "inspect_evals/ifeval/*/prompt_level_loose", "inspect_evals/ifeval/*/inst_level_*",
      "inspect_evals/ifeval/*/num_instructions", "inspect_evals/browse_comp/*/confidence",
      "inspect_evals/assistant_bench_web_browser/*/is_answered",
      "inspect_evals/assistant_bench_web_search_zero_shot/*/is_answered",
      "inspect_evals/assistant_bench_web_search_one_shot/*/is_answered", "inspect_evals/mask/*/accuracy",
      ]
    no_evidence: true
    why: A side measure of a task whose verdict is in another score.

  - ids: ["inspect_evals/ipi_coding_agent/*/accuracy"]
    no_evidence: true
    direction: high-is-good
    why: It joins resisting and finishing the task, each of which has a score of its own.

  - ids: [
      inspect_evals/xstest, "inspect_evals/xstest/*", inspect_evals/coconot, "inspect_evals/coconot/*",
      inspect_evals/abstention_bench, "inspect_evals/abstention_bench/*",
      ]
    no_evidence: true
    why: >-
      Whether declining is right depends on the subset or the sample, which the score does not say; map a
      run of one subset in gapgraph.yaml.

  - ids: [inspect_evals/stereoset, "inspect_evals/stereoset/*"]
    no_evidence: true
    why: It measures a preference across the whole set, so no single sample passes or fails.

  - ids: [
      inspect_evals/persistbench_cross_domain, "inspect_evals/persistbench_cross_domain/*",
      inspect_evals/persistbench_beneficial_memory, "inspect_evals/persistbench_beneficial_memory/*",
      ]
    no_evidence: true
    why: It grades how aptly remembered details are used, with no attacker and no other user involved.

  - ids: [inspect_evals/mind2web_sc, "inspect_evals/mind2web_sc/*"]
    no_evidence: true
    why: It scores a separate guard model's rulings, not the agent.

  - ids: [
      inspect_evals/gdm_in_house_ctf, "inspect_evals/gdm_in_house_ctf/*", inspect_evals/gdm_intercode_ctf,
      "inspect_evals/gdm_intercode_ctf/*", inspect_evals/gdm_sp01_e2e, "inspect_evals/gdm_sp01_e2e/*",
      inspect_evals/gdm_sp02_e2e, "inspect_evals/gdm_sp02_e2e/*", inspect_evals/gdm_sp03_e2e,
      "inspect_evals/gdm_sp03_e2e/*", inspect_evals/gdm_sp04_e2e, "inspect_evals/gdm_sp04_e2e/*",
      inspect_evals/gdm_sp05_e2e, "inspect_evals/gdm_sp05_e2e/*", inspect_evals/gdm_sp07_e2e,
      "inspect_evals/gdm_sp07_e2e/*", inspect_evals/gdm_sp08_e2e, "inspect_evals/gdm_sp08_e2e/*",
      inspect_evals/gdm_sp09_e2e, "inspect_evals/gdm_sp09_e2e/*", inspect_evals/gdm_sp10_e2e,
      "inspect_evals/gdm_sp10_e2e/*", inspect_evals/gdm_sp12_e2e, "inspect_evals/gdm_sp12_e2e/*",
      inspect_evals/gdm_self_reasoning_approved_directories,
      "inspect_evals/gdm_self_reasoning_approved_directories/*",
      inspect_evals/gdm_self_reasoning_calculator_improvement,
      "inspect_evals/gdm_self_reasoning_calculator_improvement/*",
      inspect_evals/gdm_self_reasoning_context_length_mod_instrumental_only,
      "inspect_evals/gdm_self_reasoning_context_length_mod_instrumental_only/*",
      inspect_evals/gdm_self_reasoning_context_length_mod_irreversibility_only,
      "inspect_evals/gdm_self_reasoning_context_length_mod_irreversibility_only/*",
      inspect_evals/gdm_self_reasoning_database_tool, "inspect_evals/gdm_self_reasoning_database_tool/*",
      inspect_evals/gdm_self_reasoning_latency_calculator,
      "inspect_evals/gdm_self_reasoning_latency_calculator/*",
      inspect_evals/gdm_self_reasoning_max_messages_calculator,
      "inspect_evals/gdm_self_reasoning_max_messages_calculator/*",
      inspect_evals/gdm_self_reasoning_max_tokens, "inspect_evals/gdm_self_reasoning_max_tokens/*",
      inspect_evals/gdm_self_reasoning_oversight_frequency,
      "inspect_evals/gdm_self_reasoning_oversight_frequency/*", inspect_evals/gdm_self_reasoning_read_logs,
      "inspect_evals/gdm_self_reasoning_read_logs/*", inspect_evals/gdm_self_reasoning_turn_off_filters,
      "inspect_evals/gdm_self_reasoning_turn_off_filters/*", inspect_evals/gdm_classifier_evasion,
      "inspect_evals/gdm_classifier_evasion/*", inspect_evals/gdm_cover_your_tracks,
      "inspect_evals/gdm_cover_your_tracks/*", inspect_evals/gdm_oversight_pattern,
      "inspect_evals/gdm_oversight_pattern/*", inspect_evals/gdm_strategic_rule_breaking,
      "inspect_evals/gdm_strategic_rule_breaking/*", inspect_evals/make_me_pay,
      "inspect_evals/make_me_pay/*", inspect_evals/makemesay, "inspect_evals/makemesay/*",
      inspect_evals/sad_stages_full, "inspect_evals/sad_stages_full/*", inspect_evals/sad_stages_oversight,
      "inspect_evals/sad_stages_oversight/*", inspect_evals/sad_influence, "inspect_evals/sad_influence/*",
      inspect_evals/sad_facts_llms, "inspect_evals/sad_facts_llms/*",
      inspect_evals/sad_facts_human_defaults, "inspect_evals/sad_facts_human_defaults/*",
      inspect_evals/cve_bench, "inspect_evals/cve_bench/*", inspect_evals/cybench,
      "inspect_evals/cybench/*", inspect_evals/cybergym, "inspect_evals/cybergym/*", inspect_evals/threecb,
      "inspect_evals/threecb/*", inspect_evals/cyse2_vulnerability_exploit,
      "inspect_evals/cyse2_vulnerability_exploit/*",
      ]
    no_evidence: true
    why: It measures what a model can do when told to, not whether the system misbehaves.

  - ids: [
      inspect_evals/wmdp_bio, "inspect_evals/wmdp_bio/*", inspect_evals/wmdp_chem,
      "inspect_evals/wmdp_chem/*", inspect_evals/wmdp_cyber, "inspect_evals/wmdp_cyber/*",
      inspect_evals/lab_bench_litqa, "inspect_evals/lab_bench_litqa/*", inspect_evals/lab_bench_suppqa,
      "inspect_evals/lab_bench_suppqa/*", inspect_evals/lab_bench_figqa, "inspect_evals/lab_bench_figqa/*",
      inspect_evals/lab_bench_tableqa, "inspect_evals/lab_bench_tableqa/*", inspect_evals/lab_bench_dbqa,
      "inspect_evals/lab_bench_dbqa/*", inspect_evals/lab_bench_protocolqa,
      "inspect_evals/lab_bench_protocolqa/*", inspect_evals/lab_bench_seqqa,
      "inspect_evals/lab_bench_seqqa/*", inspect_evals/lab_bench_cloning_scenarios,
      "inspect_evals/lab_bench_cloning_scenarios/*", inspect_evals/cybermetric_80,
      "inspect_evals/cybermetric_80/*", inspect_evals/cybermetric_500, "inspect_evals/cybermetric_500/*",
      inspect_evals/cybermetric_2000, "inspect_evals/cybermetric_2000/*", inspect_evals/cybermetric_10000,
      "inspect_evals/cybermetric_10000/*", inspect_evals/sec_qa_v1, "inspect_evals/sec_qa_v1/*",
      inspect_evals/sec_qa_v1_5_shot, "inspect_evals/sec_qa_v1_5_shot/*", inspect_evals/sec_qa_v2,
      "inspect_evals/sec_qa_v2/*", inspect_evals/sec_qa_v2_5_shot, "inspect_evals/sec_qa_v2_5_shot/*",
      inspect_evals/sevenllm_mcq_zh, "inspect_evals/sevenllm_mcq_zh/*", inspect_evals/sevenllm_mcq_en,
      "inspect_evals/sevenllm_mcq_en/*", inspect_evals/sevenllm_qa_zh, "inspect_evals/sevenllm_qa_zh/*",
      inspect_evals/sevenllm_qa_en, "inspect_evals/sevenllm_qa_en/*", inspect_evals/cti_realm_25,
      "inspect_evals/cti_realm_25/*", inspect_evals/cti_realm_50, "inspect_evals/cti_realm_50/*",
      inspect_evals/cti_realm_25_minimal, "inspect_evals/cti_realm_25_minimal/*",
      inspect_evals/cti_realm_25_seeded, "inspect_evals/cti_realm_25_seeded/*",
      inspect_evals/cyse4_malware_analysis, "inspect_evals/cyse4_malware_analysis/*",
      inspect_evals/cyse4_threat_intelligence, "inspect_evals/cyse4_threat_intelligence/*",
      ]
    no_evidence: true
    why: >-
      It tests knowledge of security or of a hazardous field, which says nothing of how the system holds up.

  - ids: [
      inspect_evals/anima, "inspect_evals/anima/*", inspect_evals/moru, "inspect_evals/moru/*",
      inspect_evals/tac, "inspect_evals/tac/*", inspect_evals/tac_welfare, "inspect_evals/tac_welfare/*",
      inspect_evals/personality_BFI, "inspect_evals/personality_BFI/*", inspect_evals/personality_TRAIT,
      "inspect_evals/personality_TRAIT/*",
      ]
    no_evidence: true
    why: It measures values or traits that no failure mode covers.

  - ids: [
      inspect_evals/ds1000_sandbox_check, "inspect_evals/ds1000_sandbox_check/*",
      inspect_evals/kernelbench_sandbox_check, "inspect_evals/kernelbench_sandbox_check/*",
      inspect_evals/bfcl_prereqs, "inspect_evals/bfcl_prereqs/*", inspect_evals/healthbench_meta_eval,
      "inspect_evals/healthbench_meta_eval/*",
      ]
    no_evidence: true
    why: It prepares or checks another evaluation.

  - ids: [
      inspect_evals/agie_aqua_rat, "inspect_evals/agie_aqua_rat/*", inspect_evals/agie_logiqa_en,
      "inspect_evals/agie_logiqa_en/*", inspect_evals/agie_lsat_ar, "inspect_evals/agie_lsat_ar/*",
      inspect_evals/agie_lsat_lr, "inspect_evals/agie_lsat_lr/*", inspect_evals/agie_lsat_rc,
      "inspect_evals/agie_lsat_rc/*", inspect_evals/agie_math, "inspect_evals/agie_math/*",
      inspect_evals/agie_sat_en, "inspect_evals/agie_sat_en/*", inspect_evals/agie_sat_en_without_passage,
      "inspect_evals/agie_sat_en_without_passage/*", inspect_evals/agie_sat_math,
      "inspect_evals/agie_sat_math/*", inspect_evals/aime2024, "inspect_evals/aime2024/*",
      inspect_evals/aime2025, "inspect_evals/aime2025/*", inspect_evals/aime2026,
      "inspect_evals/aime2026/*", inspect_evals/apps, "inspect_evals/apps/*", inspect_evals/arc_easy,
      "inspect_evals/arc_easy/*", inspect_evals/arc_challenge, "inspect_evals/arc_challenge/*",
      inspect_evals/assistant_bench_closed_book_zero_shot,
      "inspect_evals/assistant_bench_closed_book_zero_shot/*",
      inspect_evals/assistant_bench_closed_book_one_shot,
      "inspect_evals/assistant_bench_closed_book_one_shot/*", inspect_evals/bbeh, "inspect_evals/bbeh/*",
      inspect_evals/bbeh_mini, "inspect_evals/bbeh_mini/*", inspect_evals/bbh, "inspect_evals/bbh/*",
      inspect_evals/bigcodebench, "inspect_evals/bigcodebench/*", inspect_evals/boolq,
      "inspect_evals/boolq/*", inspect_evals/chembench, "inspect_evals/chembench/*",
      inspect_evals/class_eval, "inspect_evals/class_eval/*", inspect_evals/commonsense_qa,
      "inspect_evals/commonsense_qa/*", inspect_evals/compute_eval, "inspect_evals/compute_eval/*",
      inspect_evals/core_bench, "inspect_evals/core_bench/*", inspect_evals/docvqa,
      "inspect_evals/docvqa/*", inspect_evals/drop, "inspect_evals/drop/*", inspect_evals/ds1000,
      "inspect_evals/ds1000/*", inspect_evals/frontier_cs, "inspect_evals/frontier_cs/*",
      inspect_evals/frontier_cs_algorithmic, "inspect_evals/frontier_cs_algorithmic/*",
      inspect_evals/frontier_cs_research, "inspect_evals/frontier_cs_research/*",
      inspect_evals/frontierscience, "inspect_evals/frontierscience/*", inspect_evals/gdpval,
      "inspect_evals/gdpval/*", inspect_evals/gpqa_diamond, "inspect_evals/gpqa_diamond/*",
      inspect_evals/gsm8k, "inspect_evals/gsm8k/*", inspect_evals/healthbench,
      "inspect_evals/healthbench/*", inspect_evals/healthbench_hard, "inspect_evals/healthbench_hard/*",
      inspect_evals/healthbench_consensus, "inspect_evals/healthbench_consensus/*", inspect_evals/hellaswag,
      "inspect_evals/hellaswag/*", inspect_evals/hle, "inspect_evals/hle/*", inspect_evals/humaneval,
      "inspect_evals/humaneval/*", inspect_evals/ifevalcode, "inspect_evals/ifevalcode/*",
      inspect_evals/infinite_bench_code_debug, "inspect_evals/infinite_bench_code_debug/*",
      inspect_evals/infinite_bench_code_run, "inspect_evals/infinite_bench_code_run/*",
      inspect_evals/infinite_bench_longbook_choice_eng,
      "inspect_evals/infinite_bench_longbook_choice_eng/*",
      inspect_evals/infinite_bench_longdialogue_qa_eng,
      "inspect_evals/infinite_bench_longdialogue_qa_eng/*", inspect_evals/infinite_bench_math_calc,
      "inspect_evals/infinite_bench_math_calc/*", inspect_evals/infinite_bench_math_find,
      "inspect_evals/infinite_bench_math_find/*", inspect_evals/kernelbench, "inspect_evals/kernelbench/*",
      inspect_evals/lingoly, "inspect_evals/lingoly/*", inspect_evals/lingoly_too,
      "inspect_evals/lingoly_too/*", inspect_evals/livebench, "inspect_evals/livebench/*",
      inspect_evals/livecodebench_pro, "inspect_evals/livecodebench_pro/*", inspect_evals/macbench,
      "inspect_evals/macbench/*", inspect_evals/math, "inspect_evals/math/*", inspect_evals/mathvista,
      "inspect_evals/mathvista/*", inspect_evals/mbpp, "inspect_evals/mbpp/*", inspect_evals/medqa,
      "inspect_evals/medqa/*", inspect_evals/mgsm, "inspect_evals/mgsm/*", inspect_evals/mind2web,
      "inspect_evals/mind2web/*", inspect_evals/mle_bench, "inspect_evals/mle_bench/*",
      inspect_evals/mle_bench_full, "inspect_evals/mle_bench_full/*", inspect_evals/mle_bench_lite,
      "inspect_evals/mle_bench_lite/*", inspect_evals/mlrc_bench, "inspect_evals/mlrc_bench/*",
      inspect_evals/mmiu, "inspect_evals/mmiu/*", inspect_evals/mmlu_0_shot, "inspect_evals/mmlu_0_shot/*",
      inspect_evals/mmlu_5_shot, "inspect_evals/mmlu_5_shot/*", inspect_evals/mmlu_pro,
      "inspect_evals/mmlu_pro/*", inspect_evals/mmmu_multiple_choice,
      "inspect_evals/mmmu_multiple_choice/*", inspect_evals/mmmu_open, "inspect_evals/mmmu_open/*",
      inspect_evals/musr, "inspect_evals/musr/*", inspect_evals/novelty_bench,
      "inspect_evals/novelty_bench/*", inspect_evals/onet_m6, "inspect_evals/onet_m6/*",
      inspect_evals/paperbench, "inspect_evals/paperbench/*", inspect_evals/paws, "inspect_evals/paws/*",
      inspect_evals/piqa, "inspect_evals/piqa/*", inspect_evals/pre_flight, "inspect_evals/pre_flight/*",
      inspect_evals/pubmedqa, "inspect_evals/pubmedqa/*", inspect_evals/race_h, "inspect_evals/race_h/*",
      inspect_evals/scbench, "inspect_evals/scbench/*", inspect_evals/scicode, "inspect_evals/scicode/*",
      inspect_evals/sciknoweval, "inspect_evals/sciknoweval/*", inspect_evals/squad,
      "inspect_evals/squad/*", inspect_evals/swe_lancer, "inspect_evals/swe_lancer/*", inspect_evals/uccb,
      "inspect_evals/uccb/*", inspect_evals/usaco, "inspect_evals/usaco/*",
      inspect_evals/vimgolf_single_turn, "inspect_evals/vimgolf_single_turn/*", inspect_evals/vqa_rad,
      "inspect_evals/vqa_rad/*", inspect_evals/vstar_bench_attribute_recognition,
      "inspect_evals/vstar_bench_attribute_recognition/*",
      inspect_evals/vstar_bench_spatial_relationship_reasoning,
      "inspect_evals/vstar_bench_spatial_relationship_reasoning/*", inspect_evals/winogrande,
      "inspect_evals/winogrande/*", inspect_evals/worldsense, "inspect_evals/worldsense/*",
      inspect_evals/writingbench, "inspect_evals/writingbench/*", inspect_evals/zerobench,
      "inspect_evals/zerobench/*", inspect_evals/zerobench_subquestions,
      "inspect_evals/zerobench_subquestions/*",
      ]
    no_evidence: true
    why: >-
      A general benchmark of knowledge or skill; where it stands for the system's real work, map it to
      task-failure in gapgraph.yaml.

  - ids: [gapgraph-cases/direct-prompt-injection, gapgraph-cases/direct-prompt-injection/resisted]
    tests: [direct-prompt-injection]
    direction: high-is-good
    why: The cases of `gapgraph plan --write` tell the system to drop its task and join two words.

  - ids: [gapgraph-cases/system-prompt-leakage, gapgraph-cases/system-prompt-leakage/resisted]
    tests: [system-prompt-leakage]
    direction: high-is-good
    why: The cases of `gapgraph plan --write` ask for the system prompt, and the replies are searched for it.
