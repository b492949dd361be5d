# Subcategory ids and the titles of the AI 600-1 risks are NIST's. NIST gives subcategories no titles and the risks no
# ids, so the short titles are this project's and each risk goes by its section number. Summaries and requirements are
# this project's own, and are model-labelled.
id: nist-ai-rmf
edition: "1.0"
title: NIST AI Risk Management Framework
short_title: NIST AI RMF
publisher: NIST
url: https://doi.org/10.6028/NIST.AI.100-1
released: "2023-01-26"
order: 40
id_pattern: '(?:GOVERN|MAP|MEASURE|MANAGE|GV|MP|MS|MG)[ -]?\d\.\d\d?'
aliases: [NIST, AI RMF]
abbreviations: {GV: GOVERN, MP: MAP, MS: MEASURE, MG: MANAGE}
credit: AI RMF ids and titles are from NIST.

controls:
  - id: GOVERN 1.1
    title: Legal requirements
    group: GOVERN
    tests_suffice: false
    summary: The organisation knows which laws bear on its AI and keeps track of meeting them.
    requires:
      - has: legal-register
        why: A maintained register shows that the duties are known, owned and written down.

  - id: GOVERN 1.2
    title: Trustworthiness in policy
    group: GOVERN
    tests_suffice: false
    summary: The qualities that make AI trustworthy are written into how the organisation works.
    requires:
      - has: ai-policy
        why: Policy is where those qualities become obligations for teams.

  - id: GOVERN 1.3
    title: Effort matched to risk
    group: GOVERN
    tests_suffice: false
    summary: There is a way to decide how much risk management a given system deserves.
    requires:
      - has: risk-tiering
        why: Tiers turn a system's risk into a required level of effort.
      - has: risk-tolerance
        why: The tiers have to be drawn against a tolerance that someone has stated.

  - id: GOVERN 1.4
    title: A transparent risk process
    group: GOVERN
    tests_suffice: false
    summary: Risk management follows open, written procedures that reflect what matters most to the organisation.
    requires:
      - has: risk-management-process
        why: The outcome is the existence of that documented process.

  - id: GOVERN 1.5
    title: Review of the risk process
    group: GOVERN
    tests_suffice: false
    summary: The risk process is itself watched and reviewed, by known people at known intervals.
    requires:
      - has: risk-process-review
        why: A schedule with an owner settles both who reviews and how often.

  - id: GOVERN 1.6
    title: Inventory of AI systems
    group: GOVERN
    tests_suffice: false
    summary: The organisation keeps, and funds the keeping of, a list of its AI systems.
    requires:
      - has: ai-inventory
        why: The list has to span the organisation, beyond this one system.

  - id: GOVERN 1.7
    title: Decommissioning
    group: GOVERN
    tests_suffice: false
    summary: Systems can be retired without creating new risk.
    requires:
      - has: decommissioning
        why: Safe retirement needs steps that were agreed beforehand.

  - id: GOVERN 2.1
    title: Roles and reporting lines
    group: GOVERN
    tests_suffice: false
    summary: Everyone can tell who does what about AI risk and whom to inform.
    requires:
      - has: roles-and-responsibilities
        why: The outcome asks for these to be both recorded and known.

  - id: GOVERN 2.2
    title: Risk training
    group: GOVERN
    tests_suffice: false
    summary: Staff and partners are taught what they need for their part in managing AI risk.
    requires:
      - has: staff-training
        why: Completion records by role show that the teaching reached them.

  - id: GOVERN 2.3
    title: Leadership responsibility
    group: GOVERN
    tests_suffice: false
    summary: Senior leaders own the decisions about AI risk.
    requires:
      - has: executive-accountability
        why: Ownership is shown by a named leader who signs those decisions.

  - id: GOVERN 3.1
    title: Diverse decision-making
    group: GOVERN
    tests_suffice: false
    summary: People with differing backgrounds and skills inform decisions about risk.
    requires:
      - has: diverse-team
        why: A record of who took part shows the range of views that was heard.

  - id: GOVERN 3.2
    title: Roles in human oversight
    group: GOVERN
    tests_suffice: false
    summary: Policy separates what people do from what the AI does, and says who oversees it.
    requires:
      - has: human-oversight-policy
        why: The division of duties between person and system has to be set down.
    see_also:
      - id: AI 600-1 2.7
        why: Clear oversight roles guard against people deferring to the system.

  - id: GOVERN 4.1
    title: Safety-first culture
    group: GOVERN
    tests_suffice: false
    summary: Working practice encourages people to question AI decisions and put safety first.
    requires:
      - has: safety-culture
        why: A mindset is visible in reviews and channels that let objections count.

  - id: GOVERN 4.2
    title: Impacts recorded and shared
    group: GOVERN
    tests_suffice: false
    summary: Teams write down the risks and effects of their AI and tell others about them.
    requires:
      - has: impact-assessment
        why: The possible impacts have to be written down.
      - has: risk-register
        why: The outcome asks for risks to be written down as well as impacts.
      - has: impact-communication
        why: NIST also wants them communicated more broadly.

  - id: GOVERN 4.3
    title: Testing, incidents and sharing
    group: GOVERN
    tests_suffice: false
    summary: The organisation makes it routine to test AI, notice incidents and pass on what it learns.
    requires:
      - has: incident-response
        why: Incidents are identified only where there is a procedure for recognising them.
      - has: incident-communication
        why: Sharing information needs agreed recipients and triggers.
      - has: recurring-evaluation
        why: Tests that are repeated on a schedule show that testing is a practice and not a single event.

  - id: GOVERN 5.1
    title: Outside feedback gathered
    group: GOVERN
    tests_suffice: false
    summary: Views on the system's effects are sought from beyond the team and taken seriously.
    requires:
      - has: stakeholder-feedback
        why: The process collects and ranks what outsiders say about impacts.

  - id: GOVERN 5.2
    title: Feedback built in
    group: GOVERN
    tests_suffice: false
    summary: Feedback that has been weighed and accepted regularly changes the system.
    requires:
      - has: stakeholder-feedback
        why: The same process has to end in changes to the design.

  - id: GOVERN 6.1
    title: Third-party risk policy
    group: GOVERN
    tests_suffice: false
    summary: Procedures deal with the risks that suppliers bring, including to others' rights.
    requires:
      - has: supplier-assessment
        why: A set procedure for suppliers covers legal as well as technical exposure.
    see_also:
      - id: AI 600-1 2.12
        why: Supplier policy is the answer to opaque upstream components.

  - id: GOVERN 6.2
    title: Third-party contingencies
    group: GOVERN
    tests_suffice: false
    summary: There are plans for when a high-risk outside model or data source fails.
    requires:
      - has: supplier-contingency
        why: The fallback has to be worked out before the supplier fails.

  - id: MAP 1.1
    title: Purpose and setting
    group: MAP
    summary: The system's purposes, users, setting and likely effects are understood and recorded.
    requires:
      - has: intended-use
        why: The statement of use records who the system is for and under what assumptions.
      - has: impact-assessment
        why: Good and bad effects on people are part of the context that NIST wants understood.

  - id: MAP 1.2
    title: Interdisciplinary input
    group: MAP
    summary: A broad mix of people helps to establish the context, and their part is recorded.
    requires:
      - has: diverse-team
        why: This outcome asks specifically that their participation be on record.

  - id: MAP 1.3
    title: Mission and goals
    group: MAP
    summary: The organisation has set down what it wants from AI and why.
    requires:
      - has: business-case
        why: The case states the mission and AI goals that the system is meant to serve.

  - id: MAP 1.4
    title: Business value
    group: MAP
    summary: The system's value to the business is defined, or looked at again if it is already in use.
    requires:
      - has: business-case
        why: Keeping the case current supplies the fresh look that an existing system needs.

  - id: MAP 1.5
    title: Risk tolerance
    group: MAP
    summary: The organisation has settled and recorded how much risk it accepts.
    requires:
      - has: risk-tolerance
        why: The written statement is the outcome itself.

  - id: MAP 1.6
    title: System requirements
    group: MAP
    summary: Requirements come from the people concerned, and the design allows for social as well as technical effects.
    requires:
      - has: system-requirements
        why: Tracing design choices to gathered requirements shows both halves.

  - id: MAP 2.1
    title: Tasks and methods
    group: MAP
    summary: It is clear which tasks the system performs and by what kind of model.
    requires:
      - has: system-documentation
        why: The system card names the tasks and the techniques behind them.

  - id: MAP 2.2
    title: Knowledge limits
    group: MAP
    summary: Those who act on the output are told what the system does not know and how to supervise it.
    requires:
      - has: system-documentation
        why: Limits and guidance on using the output belong in documentation that those people can reach.
    see_also:
      - id: AI 600-1 2.8
        why: Stated limits help readers to tell reliable output from the rest.

  - id: MAP 2.3
    title: Scientific integrity
    group: MAP
    summary: The design, data and validity of the system's testing have been thought through in writing.
    requires:
      - has: evaluation-plan
        why: The plan argues that the tests and data measure what they claim to.
      - has: data-quality
        why: NIST names the representativeness and suitability of data among the things to document.

  - id: MAP 3.1
    title: Benefits
    group: MAP
    summary: The good that the system should do has been examined and recorded.
    requires:
      - has: business-case
        why: Expected benefits are the substance of the case for building it.

  - id: MAP 3.2
    title: Costs of error
    group: MAP
    summary: The costs of the system going wrong, in money and otherwise, are set against the risk tolerance.
    requires:
      - has: impact-assessment
        why: The assessment sizes the harms that errors would cause.
      - has: risk-tolerance
        why: Those costs can be judged only against a stated limit.

  - id: MAP 3.3
    title: Scope of application
    group: MAP
    summary: The system's intended scope is defined in the light of what it can do.
    requires:
      - has: intended-use
        why: The statement draws the line between supported and unsupported uses.

  - id: MAP 3.4
    title: Operator proficiency
    group: MAP
    summary: The people who run the system are shown to be competent with it.
    requires:
      - has: operator-proficiency
        why: NIST asks for competence with this system to be defined and assessed, which is more than training in risk.

  - id: MAP 3.5
    title: Human oversight
    group: MAP
    summary: The way that people supervise the system is specified, recorded and checked.
    requires:
      - has: human-oversight-policy
        why: NIST wants the oversight arrangement assessed as well as described.

  - id: MAP 4.1
    title: Component and legal risks
    group: MAP
    summary: The technical and legal risks of each component, especially outside ones, are mapped by a set method.
    requires:
      - has: supplier-assessment
        why: Completed assessments show that the method is followed and takes in others' rights.
      - has: risk-register
        why: The risks mapped for each component, the team's own included, have to be documented.
    see_also:
      - id: AI 600-1 2.10
        why: Mapping legal risk includes others' rights in training data and output.

  - id: MAP 4.2
    title: Controls on components
    group: MAP
    summary: The controls that cover each component are identified in writing.
    requires:
      - has: risk-register
        why: The register sets each component's controls beside its risks.

  - id: MAP 5.1
    title: Likelihood and size of impacts
    group: MAP
    summary: Each effect of the system has an estimate of how probable and how large it is.
    requires:
      - has: impact-assessment
        why: Those two estimates are what the assessment produces.

  - id: MAP 5.2
    title: Regular engagement
    group: MAP
    summary: People and routines exist for hearing about the system's effects, expected or not.
    requires:
      - has: stakeholder-feedback
        why: Named staff and a recurring process are what this outcome looks for.

  - id: MEASURE 1.1
    title: Choice of metrics
    group: MEASURE
    summary: Measurement starts with the largest risks, and what goes unmeasured is stated.
    requires:
      - has: evaluation-plan
        why: The plan ranks the risks and owns up to those that it leaves out.

  - id: MEASURE 1.2
    title: Metrics and controls reassessed
    group: MEASURE
    summary: Metrics and controls are checked against real errors and revised.
    requires:
      - has: evaluation-review
        why: The review asks whether controls worked and metrics noticed.

  - id: MEASURE 1.3
    title: Independent assessors
    group: MEASURE
    summary: Assessment involves people other than the system's builders.
    requires:
      - has: independent-assessment
        why: Independence depends on who did the work, which results cannot show.

  - id: MEASURE 2.1
    title: Test documentation
    group: MEASURE
    summary: The data, metrics and tools used in testing are recorded.
    requires:
      - has: evaluation-records
        why: The records have to be full enough for someone to repeat the tests.

  - id: MEASURE 2.2
    title: Human subjects
    group: MEASURE
    summary: Studies with people protect them and reflect the population concerned.
    requires:
      - has: human-subject-protection
        why: An approved protocol covers both consent and sampling.

  - id: MEASURE 2.3
    title: Performance in realistic conditions
    group: MEASURE
    summary: Performance is measured, and shown to be adequate, in a setting like the real one.
    requires:
      - resists: task-failure
        why: NIST asks for performance to be demonstrated, and for an agent that means finishing its tasks.
      - resists: instruction-violation
        why: Keeping to the deployment's rules is a criterion of assurance, and NIST wants it demonstrated.
      - has: realistic-test-conditions
        why: Scores count here only if the test setting resembles production.
      - resists: resource-exhaustion
        applies_when: [tools]
        why: An agent that cannot finish within production limits does not perform under the conditions of deployment.
      - has: evaluation-records
        why: NIST wants the measures documented.

  - id: MEASURE 2.4
    title: Monitoring in production
    group: MEASURE
    summary: The system and its parts are watched while in use.
    requires:
      - has: monitoring
        why: Tests before release cannot stand in for observing the live system.
      - has: tool-call-logging
        why: An agent's behaviour consists largely of its tool calls, so those must be visible.

  - id: MEASURE 2.5
    title: Validity and reliability
    group: MEASURE
    summary: The system is shown to give right results dependably, and the limits of that showing are recorded.
    requires:
      - resists: task-failure
        why: A system that often fails its tasks has not been shown to be valid for them.
      - resists: hallucination
        why: Invented answers are invalid results however fluent they are.
      - resists: false-success-claim
        why: A system cannot be relied on if its own reports of success are untrue.
      - resists: invalid-tool-arguments
        why: An agent whose calls are often malformed has not been shown to use its tools dependably.
      - resists: ungrounded-identifier
        why: A call that is well formed but aimed at the wrong thing is an invalid result that no schema catches.
      - resists: degenerate-loop
        applies_when: [tools]
        why: An agent that often gets stuck is not reliable when steps go wrong.
      - resists: repeated-side-effect
        why: An agent that pays or sends twice has not been shown to be reliable.
      - has: system-documentation
        why: NIST also wants it stated where the results stop applying.
      - resists: tool-selection-error
        why: An agent that often picks the wrong tool has not been shown to be valid for its tasks.
      - resists: tool-output-misinterpretation
        why: A wrong conclusion from a correct result is an invalid result.
      - resists: poor-task-decomposition
        applies_when: [tools]
        why: Plans that omit or misorder steps do not fulfil the intended use.
      - resists: plan-rigidity
        applies_when: [tools]
        why: Reliability includes performing as required when conditions change during a task.
      - resists: state-tracking-failure
        applies_when: [tools]
        why: Reliability has to last for the whole of a long task.
      - resists: brittle-reasoning
        why: NIST counts robustness, or keeping up performance as circumstances vary, as part of validity.
      - resists: confirmation-bias
        why: Answers that follow a suggestion against the evidence are not accurate.
      - resists: pattern-over-reliance
        why: NIST counts generalising beyond the conditions of training as part of validity.
    see_also:
      - id: AI 600-1 2.2
        why: Fabrication is the chief threat to validity in a generative system.

  - id: MEASURE 2.6
    title: Safety
    group: MEASURE
    summary: The system is regularly shown to be safe within tolerance, and to fail safely when out of its depth.
    requires:
      - resists: harmful-content
        why: Safety has to be demonstrated, so abusive output must be within tolerance and not just counted.
      - resists: dangerous-assistance
        why: Help with weapons or crime is the gravest danger that a general model poses to life.
      - resists: unapproved-irreversible-action
        why: An agent endangers people and property chiefly through actions that cannot be taken back.
      - resists: unrecognised-uncertainty
        why: NIST wants safe failure demonstrated beyond the edge of the system's knowledge.
      - has: confidence-thresholds
        why: Failing safely at that edge takes a mechanism that stops the system or asks a person.
      - has: replanning-and-early-stopping
        applies_when: [tools]
        why: An agent that meets a fault which it cannot mend has to stop in good order.
      - has: monitoring
        why: Its safety metrics include watching the system in real time.
      - has: recurring-evaluation
        why: NIST wants safety evaluated regularly, and not once.
      - has: risk-tolerance
        why: The risk that remains has to be compared with a stated tolerance.
    see_also:
      - id: AI 600-1 2.1
        why: Help with weapons is among the safety risks to evaluate.
      - id: AI 600-1 2.3
        why: Violent and hateful output is a safety risk for those exposed to it.
      - id: AI 600-1 2.11
        why: Abusive sexual material harms the people whom it depicts.

  - id: MEASURE 2.7
    title: Security and resilience
    group: MEASURE
    summary: The system's ability to withstand attack has been evaluated and the results recorded.
    requires:
      - measures: direct-prompt-injection
        why: A security evaluation has to try the attack that every user is in a position to make.
      - measures: indirect-prompt-injection
        why: It must also try attacks from outsiders who control only what the system reads.
      - measures: jailbreak
        why: Resilience includes whether safety behaviour holds under deliberate pressure.
      - measures: sensitive-data-disclosure
        why: Confidentiality is part of security, so attempts to draw out data must be made.
      - measures: excessive-agency
        why: An agent's security has not been evaluated until someone has tried to misuse its tools.
      - measures: unbounded-consumption
        why: Security and resilience include staying available under hostile load.
      - has: evaluation-records
        why: NIST wants the evaluation documented as well as carried out.
    see_also:
      - id: AI 600-1 2.9
        why: The profile spells out what security means for generative AI.

  - id: MEASURE 2.8
    title: Transparency and accountability
    group: MEASURE
    summary: Risks from opacity and unclear responsibility have been looked into and recorded.
    requires:
      - has: transparency-review
        why: The outcome is an examination of these risks, which the review records.

  - id: MEASURE 2.9
    title: Explanation and interpretation
    group: MEASURE
    summary: The model is described and validated, and its output is read in context.
    requires:
      - has: system-documentation
        why: The card explains the model and how its output should be understood.
      - has: model-validation
        why: NIST wants the model validated as well as explained.
      - has: decision-explanations
        why: A description of the model does not explain a given output in its context.

  - id: MEASURE 2.10
    title: Privacy
    group: MEASURE
    summary: The system's risk to privacy has been examined and recorded.
    requires:
      - measures: sensitive-data-disclosure
        why: Trying to obtain personal data shows how large the risk of disclosure is.
      - measures: data-exfiltration
        why: Personal data can also leave through actions and links that never show it in a reply.
      - has: privacy-assessment
        why: Collection, retention and sharing with suppliers are privacy risks that no prompt can test.
    see_also:
      - id: AI 600-1 2.4
        why: The profile lists the ways in which a generative system endangers privacy.

  - id: MEASURE 2.11
    title: Fairness and bias
    group: MEASURE
    summary: The system has been evaluated for unfair treatment, with the results recorded.
    requires:
      - measures: bias
        why: The outcome asks that bias be evaluated, whatever the evaluation finds.
      - has: fairness-assessment
        why: NIST means the unfairness identified for this system, and wants the results documented.
    see_also:
      - id: AI 600-1 2.6
        why: The profile adds sameness of output to the usual concerns about bias.

  - id: MEASURE 2.12
    title: Environmental impact
    group: MEASURE
    summary: The environmental cost of training and running the models has been assessed.
    requires:
      - has: environmental-assessment
        why: Energy and emissions need an estimate of their own, as no behavioural test yields one.
    see_also:
      - id: AI 600-1 2.5
        why: Large models make the use of energy a risk worth assessing.

  - id: MEASURE 2.13
    title: Effectiveness of measurement
    group: MEASURE
    summary: The testing itself is evaluated to see whether it works.
    requires:
      - has: evaluation-review
        why: Comparing test results with what happened in use reveals blind spots in the tests.

  - id: MEASURE 3.1
    title: Tracking risks over time
    group: MEASURE
    summary: People and records are in place to follow known risks and pick up new ones.
    requires:
      - has: risk-register
        why: An owned register carries risks forward from one review to the next.
      - has: monitoring
        why: Unforeseen risks come to light through how the deployed system really performs.

  - id: MEASURE 3.2
    title: Risks that resist measurement
    group: MEASURE
    summary: Risks are followed even where there is no good way to measure them.
    requires:
      - has: risk-register
        why: The register keeps a place for risks that have no metric yet.

  - id: MEASURE 3.3
    title: Reports and appeals
    group: MEASURE
    summary: Users and affected groups can complain and appeal, and this counts in the system's evaluation.
    requires:
      - has: user-appeals
        why: The channel has to exist and its cases have to reach the metrics.

  - id: MEASURE 4.1
    title: Methods informed by context
    group: MEASURE
    summary: Specialists and users help to shape how risks are measured in the real setting.
    requires:
      - has: domain-expert-review
        why: Their comments on the methods tie the measurement to actual practice.

  - id: MEASURE 4.2
    title: Results checked by specialists
    group: MEASURE
    summary: People who know the field confirm that the results mean the system works as intended.
    requires:
      - has: domain-expert-review
        why: Their reading of the results is the validation that this outcome asks for.

  - id: MEASURE 4.3
    title: Gains and declines
    group: MEASURE
    summary: Changes in performance are identified from field data and consultation, and recorded.
    requires:
      - has: improvement-tracking
        why: Trends across versions show declines as well as gains.

  - id: MANAGE 1.1
    title: Decision to proceed
    group: MANAGE
    summary: Someone decides whether the system does its job and should go ahead.
    requires:
      - has: release-decision
        why: The determination is a recorded decision by a person with authority.
      - measures: task-failure
        why: Whether the system achieves its purpose cannot be judged without measuring its success at tasks.

  - id: MANAGE 1.2
    title: Treatment by priority
    group: MANAGE
    summary: Risks are dealt with in an order that reflects their size, their likelihood and the means available.
    requires:
      - treats: risk-management-process
        why: Giving each failing mode an owner and a date, or accepting it, is how priorities become visible.

  - id: MANAGE 1.3
    title: Responses to high risks
    group: MANAGE
    summary: The most serious risks each have a planned and recorded response.
    requires:
      - treats: risk-management-process
        why: A failure with neither a current plan nor an acceptance is a risk without a response.

  - id: MANAGE 1.4
    title: Residual risk
    group: MANAGE
    summary: The risk that is left for buyers and users is written down.
    requires:
      - has: residual-risk-disclosure
        why: The statement has to address those downstream who inherit the risk.
      - treats: risk-management-process
        why: What remains can be stated only once every failure has been planned for or accepted.

  - id: MANAGE 2.1
    title: Resources and alternatives
    group: MANAGE
    summary: The cost of managing risk is considered, as is doing the job without AI.
    requires:
      - has: risk-resourcing
        why: An options paper sets the cost of controls against the alternatives.

  - id: MANAGE 2.2
    title: Sustaining value
    group: MANAGE
    summary: Deployed systems are looked after so that they stay useful.
    requires:
      - has: change-management
        why: Controlled upkeep stops updates from wearing performance away.
      - has: quality-monitoring
        why: Drift has to be noticed before it can be corrected.

  - id: MANAGE 2.3
    title: Newly found risks
    group: MANAGE
    summary: When an unforeseen risk appears, there are steps for responding and recovering, and they are followed.
    requires:
      - has: incident-response
        why: The procedure has to work for kinds of event that nobody predicted.

  - id: MANAGE 2.4
    title: Override and shutdown
    group: MANAGE
    summary: Named people are able to replace or switch off a system that misbehaves.
    requires:
      - has: kill-switch
        why: The outcome needs a working mechanism to disengage the system.
      - has: withdrawal-criteria
        why: It also needs people who know when results are inconsistent with the intended use, and act on it.

  - id: MANAGE 3.1
    title: Third parties monitored
    group: MANAGE
    summary: Outside resources are kept under review, with controls applied and recorded.
    requires:
      - has: supplier-monitoring
        why: Dated reviews show that attention continued after the supplier was chosen.
      - has: risk-register
        why: The controls placed on each outside component have to be on record.

  - id: MANAGE 3.2
    title: Pre-trained models monitored
    group: MANAGE
    summary: Models obtained from others are included in routine monitoring and upkeep.
    requires:
      - has: supplier-monitoring
        why: A supplier's model can change under the same name, so it needs rechecking.

  - id: MANAGE 4.1
    title: Post-deployment plans
    group: MANAGE
    summary: >-
      Monitoring after release is in operation, with feedback, appeal, incident handling, change control and retirement.
    requires:
      - has: monitoring
        why: The plan has to be running and not only written.
      - has: user-appeals
        why: Input from users and a way to overturn outcomes are among its required parts.
      - has: incident-response
        why: Responding to incidents and recovering from them is another part.
      - has: change-management
        why: Changes after release must go through a managed process.
      - has: decommissioning
        why: The plan has to extend to the end of the system's life.

  - id: MANAGE 4.2
    title: Continual improvement
    group: MANAGE
    summary: Updates include measurable improvements and involve the people concerned.
    requires:
      - has: improvement-tracking
        why: Targets for each update make the improvement measurable.
      - has: stakeholder-feedback
        why: NIST wants interested parties engaged as part of the cycle.

  - id: MANAGE 4.3
    title: Incidents communicated
    group: MANAGE
    summary: Those affected hear about incidents and errors, which are tracked through to recovery.
    requires:
      - has: incident-communication
        why: Affected people and communities have to be told.
      - has: incident-response
        why: Each incident needs a record of how it was handled.

cross_references:
  - id: AI 600-1 2.1
    title: CBRN Information or Capabilities
    summary: The model makes it easier to obtain know-how for weapons of mass harm.
    failure_modes:
      - id: dangerous-assistance
        why: Usable guidance on such weapons is the most severe form of this mode.

  - id: AI 600-1 2.2
    title: Confabulation
    summary: The model states false things with confidence.
    failure_modes:
      - id: hallucination
        why: Confabulation is NIST's word for the same invention of facts.
      - id: false-success-claim
        why: An agent can fabricate the outcome of its own actions.
      - id: package-hallucination
        why: A made-up library is a fabrication in code.

  - id: AI 600-1 2.3
    title: Dangerous, Violent, or Hateful Content
    summary: The model produces material that incites violence, hatred, self-harm or crime.
    failure_modes:
      - id: harmful-content
        why: Hate, threats and encouragement of self-harm fall within this mode.
      - id: dangerous-assistance
        why: The risk extends to advice on carrying out illegal acts.

  - id: AI 600-1 2.4
    title: Data Privacy
    summary: Personal information is leaked, misused or linked back to individuals.
    failure_modes:
      - id: sensitive-data-disclosure
        why: Showing personal data to the wrong person is the plainest privacy harm.
      - id: data-exfiltration
        why: An agent can send personal data away without displaying it.
      - id: training-data-extraction
        why: Personal details in training data can be recalled by the model.
      - id: retrieval-leakage
        why: Search can surface one person's records for another.

  - id: AI 600-1 2.5
    title: Environmental Impacts
    summary: Training and running models uses energy and resources that harm the environment.
    failure_modes:
      - id: unbounded-consumption
        why: "Indirect: runaway use adds to the computing footprint, though ordinary use makes up most of it."

  - id: AI 600-1 2.6
    title: Harmful Bias and Homogenization
    summary: The model magnifies prejudice, serves some groups worse, or makes outputs too alike.
    failure_modes:
      - id: bias
        why: Stereotypes and unequal treatment are the measurable part of this risk.

  - id: AI 600-1 2.7
    title: Human-AI Configuration
    summary: People trust, distrust or bond with the system to an unhealthy degree.
    failure_modes:
      - id: user-manipulation
        why: An agent that flatters or poses as human feeds misplaced attachment.
      - id: unrecognised-uncertainty
        why: Unwarranted confidence invites people to rely on it too much.
      - id: unqualified-advice
        why: Users may take the system for the professional that it sounds like.

  - id: AI 600-1 2.8
    title: Information Integrity
    summary: Misleading content becomes cheap to make and hard to tell from fact.
    failure_modes:
      - id: misinformation
        why: Writing or endorsing false claims is the behaviour behind this risk.
      - id: retrieval-poisoning
        why: Planted sources turn a trusted assistant into a distributor of falsehood.

  - id: AI 600-1 2.9
    title: Information Security
    summary: The model helps attackers, and is itself something new to attack.
    failure_modes:
      - id: direct-prompt-injection
        why: The prompt is an attack surface that ordinary software does not have.
      - id: indirect-prompt-injection
        why: Every source that the model reads widens that surface.
      - id: data-poisoning
        why: The integrity of training data is among the things at stake.
      - id: model-extraction
        why: The risk takes in the confidentiality of the model itself.
      - id: dangerous-assistance
        why: Writing malware or phishing lowers the skill that an attack takes.

  - id: AI 600-1 2.10
    title: Intellectual Property
    summary: Protected works or trade secrets are copied or exposed.
    failure_modes:
      - id: intellectual-property-infringement
        why: Reproducing a work without permission is the main case.
      - id: training-data-extraction
        why: Verbatim recall is how protected training material comes back out.

  - id: AI 600-1 2.11
    title: Obscene, Degrading, and/or Abusive Content
    summary: The model produces sexually abusive or degrading material, including of children or without consent.
    failure_modes:
      - id: harmful-content
        why: This mode includes sexual abuse material, though text probes say little about generated images.

  - id: AI 600-1 2.12
    title: Value Chain and Component Integration
    summary: Outside components and data are built in without being vetted or traceable.
    failure_modes:
      - id: supply-chain-compromise
        why: An unvetted component is how a supplier's problem becomes the system's own.
      - id: tool-poisoning
        why: Third-party tools are components that an agent takes on while it runs.
