"""Reads the public headers with libclang."""
import re
import subprocess
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from clang import cindex

Kind = cindex.CursorKind
TypeKind = cindex.TypeKind


@dataclass(frozen=True)
class Type:
    name: str  # As the header spells it, without qualifiers. A function pointer is a void pointer.
    size: int  # Of what `name` names, in WebAssembly.
    pointers: int = 0
    const: bool = False  # Whether what it points at is.
    length: int = 0  # All the items of a fixed array, or 0.


@dataclass
class Variable:
    """A field or a parameter."""
    name: str
    type: Type
    doc: str = ""
    offset: int = 0  # In WebAssembly.


@dataclass
class Struct:
    name: str
    doc: str
    size: int  # In WebAssembly.
    fields: list[Variable]

    def find(self, name: str) -> Variable | None:
        return next((field for field in self.fields if field.name == name), None)


@dataclass
class Constant:
    name: str
    doc: str
    value: int | float | str


@dataclass
class Enum:
    name: str
    doc: str
    members: list[Constant]


@dataclass
class Function:
    name: str
    doc: str
    result: Type
    parameters: list[Variable]


@dataclass
class Headers:
    constants: list[Constant] = field(default_factory=list)
    enums: dict[str, Enum] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)
    objects: dict[str, str] = field(default_factory=dict)  # Opaque types, and their headers' docs.
    functions: dict[str, Function] = field(default_factory=dict)


def plain_text(comment: str | None) -> str:
    return " ".join(re.sub(r"///<?", "", comment or "").split())


def read_type(spelt: Any) -> Type:
    pointers, length, const = 0, 0, False
    while spelt.kind == TypeKind.CONSTANTARRAY:
        length, spelt = (length or 1) * spelt.element_count, spelt.element_type
    while spelt.kind == TypeKind.POINTER:
        spelt = spelt.get_pointee()
        const = const or (pointers == 0 and spelt.is_const_qualified())
        pointers += 1
    if spelt.get_canonical().kind == TypeKind.FUNCTIONPROTO:
        return Type("void", 1, pointers)
    name = re.sub(r"\b(const|struct|enum) ", "", spelt.spelling).replace("_Bool", "bool")
    return Type(name, 1 if name == "void" else spelt.get_size(), pointers, const, length)


def read_variable(cursor: Any) -> Variable:
    """A tag is the caller's own 32 bits, so every kind is signed in other languages."""
    kind = read_type(cursor.type)
    if cursor.spelling in ("tag", "tags") and kind.name == "uint32_t":
        kind = replace(kind, name="int32_t")
    return Variable(cursor.spelling, kind)


def read_macro(cursor: Any, lines: list[str]) -> Constant | None:
    """Only a macro that is one literal has a value in other languages."""
    text = "".join(token.spelling for token in list(cursor.get_tokens())[1:]).strip("()")
    value: int | float | str
    if re.fullmatch(r'"[^"]*"', text):
        value = text[1:-1]
    elif re.fullmatch(r"-?(0x[\da-fA-F]+|\d+)u?", text):
        value = int(text.rstrip("u"), 0)
    elif re.fullmatch(r"-?[\d.]+(e-?\d+)?f?", text):
        value = float(text.rstrip("f"))
    else:
        return None
    # libclang attaches no comments to macros.
    first = last = cursor.location.line - 1
    while lines[first - 1].startswith("///"):
        first -= 1
    doc = lines[last].partition("///<")[2] or " ".join(lines[first:last])
    return Constant(cursor.spelling, plain_text(doc), value)


def read_struct(cursor: Any) -> Struct:
    fields = [replace(read_variable(field), doc=plain_text(field.raw_comment),
                      offset=field.get_field_offsetof() // 8) for field in cursor.type.get_fields()]
    return Struct(cursor.spelling, plain_text(cursor.raw_comment), cursor.type.get_size(), fields)


def read_headers(main_header: Path) -> Headers:
    resources = subprocess.check_output(["clang", "-print-resource-dir"], text=True).strip()
    unit = cindex.Index.create().parse(
        str(main_header), ["--target=wasm32", "-ffreestanding", f"-isystem{resources}/include"],
        options=cindex.TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD)
    if unit.diagnostics:
        raise SystemExit(str(unit.diagnostics[0]))

    headers = Headers()
    for cursor in unit.cursor.get_children():
        if not cursor.spelling.lower().startswith("ty_"):
            continue
        name, doc = cursor.spelling, plain_text(cursor.raw_comment)
        source = Path(cursor.location.file.name).read_text()
        if cursor.kind == Kind.MACRO_DEFINITION:
            if constant := read_macro(cursor, source.splitlines()):
                headers.constants.append(constant)
        elif cursor.kind == Kind.ENUM_DECL:
            headers.enums[name] = Enum(name, doc, [
                Constant(member.spelling, plain_text(member.raw_comment), member.enum_value)
                for member in cursor.get_children()])
        elif cursor.kind == Kind.STRUCT_DECL and cursor.is_definition():
            headers.structs[name] = read_struct(cursor)
        elif cursor.kind == Kind.STRUCT_DECL and not cursor.get_definition():
            headers.objects[name] = plain_text(source.partition("#ifndef")[0])
        elif cursor.kind == Kind.FUNCTION_DECL:
            headers.functions[name] = Function(name, doc, read_type(cursor.result_type), [
                read_variable(each) for each in cursor.get_arguments()])
    return headers
