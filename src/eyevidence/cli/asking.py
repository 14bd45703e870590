"""`ask`: its grammar and its handler, which imports what it needs on use."""

from argparse import Namespace

from eyevidence.cli.llm_options import add_llm, llm_of
from eyevidence.cli.options import AddCommand, add_language, add_reading, reading_options


def add_commands(command: AddCommand) -> None:
    asking = command("ask", "answer a question about one patient's files")
    asking.add_argument("question", metavar="QUESTION", help='such as "why not LASIK?"')
    add_reading(asking)
    add_language(asking)
    add_llm(asking)
    asking.set_defaults(run=_ask)


def _ask(arguments: Namespace) -> int:
    import eyevidence
    from eyevidence.cli import terminal
    from eyevidence.narrative import MODEL_MARK, Voice, marked

    llm = llm_of(arguments)
    result = eyevidence.assess(arguments.paths, **reading_options(arguments))
    reply = eyevidence.ask(result, arguments.question, lang=arguments.lang, llm=llm)
    if reply.note:
        terminal.complain(reply.note)
    if arguments.json:
        terminal.show_json(reply)
        return terminal.report_problems(result.problems)
    say = Voice(result.knowledge, arguments.lang)
    for sentence in reply.sentences:
        text = marked(sentence) + " †" * sentence.assumed
        terminal.show(f"{say.eye(sentence.eye)} · {text}" if sentence.eye else text)
    cited = dict.fromkeys(key for sentence in reply.sentences for key in sentence.citations)
    notes = [result.knowledge.citations[key].reference for key in cited]
    notes += [say("ask_assumed")] * any(each.assumed for each in reply.sentences)
    if any(sentence.author == "model" for sentence in reply.sentences):
        notes.append(say("lay_llm_legend", mark=MODEL_MARK))
    terminal.show("\n".join(["", *notes, say("research_use")]))
    return terminal.report_problems(result.problems)
