"""Names, comments and indentation, as both languages want them."""
import os
import re
import textwrap
from typing import Callable

from conventions import Api
from headers import Enum

NOTICE = "// Written by scripts/bindings from the C headers. Do not edit."

# These would clash with System, UnityEngine, Godot or JavaScript's own names.
RENAMED = {
    "ty_action": "Motion",
    "ty_animator": "ClipAnimator",
    "ty_error": "ErrorCode",
    "ty_map": "GroundMap",
    "ty_path": "Polyline",
    "ty_random": "Rng",
    "ty_side": "UnitSide",
}

# What a comment says that only C has, and what the safe layers say instead.
REWORDED = {
    r" Null is fine\.| Either output may be null\.| `\w+` may be null\.": "",
    r" A call that gives out a new handle takes null[^.]*\.| The caller sets `crowd`\.": "",
    r" `def` may be null for the defaults; its capacity": " The capacity",
    r"The seconds until they meet go to `time`, which may be null": "`time` is when they meet",
    r", or a null one,| or for a null solver|an argument is null or ": "",
    r"A value is null,": "A value is missing,",
    r"The allocator returned null": "There is not enough memory",
    r"or null for open ground": "or none for open ground",
    r"null if `shape`": "nothing if `shape`",
    r"(?<=If not )null|null(?= for role| while| if the map)": "empty",
    r"destroy it after": "dispose of it after",
    r"Start from ty_\w+_default and change": "Change",
    r" Start from ty_\w+_default\.| The route is valid until[^.]*\.": "",
    r"defaults above": "defaults",
    r"`count` (?=parts|surfaces)": "the ",
    r"`count` passes": "their number passes",
    r"has a `count` of 0": "has none",
    r"so give it the crowd's capacity as its `count`": "so it needs the crowd's capacity",
    r"`size` bytes": "`bytes`",
    r": a struct's padding and pointers differ between runs": "",
}
C_ONLY = re.compile(r"\b[Nn]ull\b|INFINITY|\w\.h\b")

Spelling = Callable[[str], str]


def pascal(name: str) -> str:
    return name.lower().removeprefix("ty_").title().replace("_", "")


def camel(name: str) -> str:
    return pascal(name)[0].lower() + pascal(name)[1:]


def type_name(name: str) -> str:
    return RENAMED.get(name, pascal(name))


def enum_members(enum: Enum) -> dict[str, str]:
    """Each member's name without the words that they share. A count is no member."""
    names = [member.name for member in enum.members if not member.name.endswith("_COUNT")]
    shared = os.path.commonprefix([name for name in names if name != "TY_OK"])
    return {name: pascal(name.removeprefix(shared[:shared.rfind("_") + 1])) for name in names}


def constructor_doc(api: Api, name: str) -> str:
    """What creating the object does, and its defaults unless each field states its own."""
    functions = api.headers.functions
    create, default = functions[f"{name}_create"].doc, functions[f"{name}_default"].doc
    if default.startswith("The defaults above"):
        return create
    return f"{create} By default: {default[0].lower()}{default[1:]}"


def fill_in(length: str, spell: Spelling) -> str:
    """A length as in LENGTHS, with each value spelt in the language."""
    return re.sub(r"\{([\w.]+)\}", lambda match: spell(match[1]), length)


class Glossary:
    """Turns the C names in a comment into a language's."""

    def __init__(self, api: Api, member: Spelling, constant: Spelling, free: Spelling,
                 reworded: dict[str, str]) -> None:
        self.reworded = REWORDED | reworded
        headers = api.headers
        self.names = {name: type_name(name)
                      for name in [*headers.enums, *headers.structs, *api.objects]}
        self.names |= {each.name: constant(each.name) for each in headers.constants}
        for enum in headers.enums.values():
            self.names |= {name: f"{type_name(enum.name)}.{short}"
                           for name, short in enum_members(enum).items()}
        for call in api.calls:
            self.names[call.function.name] = (f"{type_name(call.owner)}.{member(call.name)}"
                                              if call.owner else free(call.name))

    def translate(self, doc: str) -> str:
        for pattern, words in self.reworded.items():
            doc = re.sub(pattern, words, doc)
        if C_ONLY.search(doc):
            raise SystemExit(f"This is true only in C, so it needs a row in REWORDED: {doc}")
        doc = re.sub(r"`([a-z]\w*)`", lambda match: f"`{camel(match[1])}`", doc)
        return re.sub(r"\b(ty|TY)_\w+", lambda match: self.names.get(match[0], match[0]), doc)


def wrap(text: str, prefix: str) -> list[str]:
    return [prefix + line for line in textwrap.wrap(text, 88, break_on_hyphens=False)]


def indent(lines: list[str], width: int) -> list[str]:
    return [line and " " * width + line for line in lines]


def paragraphs(groups: list[list[str]]) -> list[str]:
    """The groups' lines, with an empty one between groups."""
    return [line for group in groups if group for line in ["", *group]][1:]
