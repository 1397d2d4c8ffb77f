"""C#'s raw layer: constants, enums, structs with C's layout, and the P/Invoke declarations."""
import html
import re

from conventions import FALLBACKS, REQUIRED, WHOLE, Api
from headers import Constant, Enum, Function, Struct, Type, Variable
from text import Glossary, camel, enum_members, indent, paragraphs, pascal, type_name, wrap

SCALARS = {
    "void": "void", "bool": "bool", "char": "byte", "float": "float", "double": "double",
    "int": "int", "unsigned int": "uint", "size_t": "nuint", "int8_t": "sbyte", "uint8_t": "byte",
    "int16_t": "short", "uint16_t": "ushort", "int32_t": "int", "uint32_t": "uint",
    "int64_t": "long", "uint64_t": "ulong",
}
KEYWORDS = {"base", "checked", "class", "event", "fixed", "in", "is", "lock", "object", "out",
            "params", "ref", "string", "this"}
REWORDED = {"INFINITY": "float.PositiveInfinity",
            r"more than `capacity`": "more than the span holds",
            r"advance or destroy": "advance or load"}


def identifier(name: str) -> str:
    return "@" + name if name in KEYWORDS else name


def block(head: str, body: list[str]) -> list[str]:
    return [head, "{", *indent(body, 4), "}"]


def comment(text: str, tag: str = "summary") -> list[str]:
    text = re.sub(r"`([^`]+)`", r"<c>\1</c>", html.escape(text, quote=False))
    return wrap(f"<{tag}>{text}</{tag.split()[0]}>", "/// ") if text else []


class Types:
    def __init__(self, api: Api) -> None:
        self.api = api
        self.glossary = Glossary(api, pascal, lambda name: f"Ty.{pascal(name)}",
                                 lambda name: f"Ty.{pascal(name)}", REWORDED)

    def doc(self, text: str, tag: str = "summary") -> list[str]:
        return comment(self.glossary.translate(text), tag)

    def raw_name(self, name: str) -> str:
        return SCALARS.get(name) or (type_name(name) if self.api.is_plain(name) else name)

    def raw_type(self, kind: Type) -> str:
        if kind.name in self.api.headers.objects:
            return "IntPtr" + "*" * (kind.pointers - 1)
        return self.raw_name(kind.name) + "*" * kind.pointers

    def constant(self, constant: Constant) -> list[str]:
        value = constant.value
        kind, text = (("string", f'"{value}"') if isinstance(value, str) else
                      ("float", f"{value!r}f") if isinstance(value, float) else
                      ("int" if value < 2**31 else "long", str(value)))
        return [*self.doc(constant.doc), f"public const {kind} {pascal(constant.name)} = {text};"]

    def enum(self, enum: Enum) -> list[str]:
        names = enum_members(enum)
        return self.doc(enum.doc) + block(f"public enum {type_name(enum.name)}", [
            line for member in enum.members if member.name in names
            for line in [*self.doc(member.doc), f"{names[member.name]} = {member.value},"]])

    def field_name(self, struct: Struct, field: Variable) -> str:
        """C# has one scope for a type's fields and methods."""
        taken = [call.name for call in self.api.members(struct.name)]
        prefix = "Is" if field.type.name == "bool" else "Given"
        return prefix * (field.name in taken) + pascal(field.name)

    def fixed_array(self, field: Variable) -> list[str]:
        item, length = self.raw_name(field.type.name), field.type.length
        unit, width = (item, field.type.size) if field.type.name in SCALARS else ("int", 4)
        return comment(f"{length} items, stored in place.") + block(
            f"public struct {pascal(field.name)}Array", [
                f"private fixed {unit} storage[{length * field.type.size // width}];",
                "",
                *block(f"public {item} this[int index]", [
                    f"get {{ fixed ({unit}* items = storage) "
                    f"return (({item}*)items)[Check.Index(index, {length})]; }}",
                    f"set {{ fixed ({unit}* items = storage) "
                    f"(({item}*)items)[Check.Index(index, {length})] = value; }}"])])

    def plain_field(self, struct: Struct, field: Variable) -> list[str]:
        name, doc = self.field_name(struct, field), self.doc(field.doc)
        if field.type.length:
            return [*doc, f"public {pascal(field.name)}Array {name};", "", *self.fixed_array(field)]
        if field.type.name == "bool":  # A bool field would be marshalled as four bytes.
            byte = identifier(camel(field.name))
            return [f"private byte {byte};", *doc,
                    f"public bool {name} {{ readonly get => {byte} != 0; "
                    f"set => {byte} = value ? (byte)1 : (byte)0; }}"]
        if follower := self.followers(struct).get(field.name):
            kind, stored = self.raw_type(field.type), identifier(camel(field.name))
            return [f"private {kind} {stored};", *doc, *block(f"public {kind} {name}", [
                f"readonly get => {stored};",
                f"set => ({stored}, {follower}) = (value, {follower}.IsUnset ? value : {follower});"
            ])]
        return [*doc, f"public {self.raw_type(field.type)} {name};"]

    def followers(self, struct: Struct) -> dict[str, str]:
        """For a field, the sibling that takes its value unless that is given one."""
        return {FALLBACKS[key]: pascal(field.name) for field in struct.fields
                if (key := f"{struct.name}.{field.name}") in FALLBACKS}

    def start(self, struct: Struct) -> str:
        """What `new` does with no arguments, if that is not to leave it zero."""
        if default := self.api.default_of(struct.name):
            return f"this = Native.{default.name}()"
        for outer in self.api.plain_structs():
            for field in outer.fields:
                if field.type.name == struct.name and field.name in self.api.choices(outer)[1]:
                    return f"this = new {type_name(outer.name)}().{pascal(field.name)}"
        return next((f"{name} = Vec2.Unset" for name in self.followers(struct).values()), "")

    def constructors(self, struct: Struct) -> list[list[str]]:
        name, start = type_name(struct.name), self.start(struct)
        default = self.api.default_of(struct.name)
        empty = [*self.doc(default.doc if default else ""), f"public {name}() => {start};"]
        found = [empty] * bool(start)
        if default or len(struct.fields) > 4 or any(field.type.length for field in struct.fields):
            return found
        required = max((i for i, field in enumerate(struct.fields) if struct.name in WHOLE or
                        f"{struct.name}.{field.name}" in REQUIRED), default=0)
        parameters, body = [], []
        for i, field in enumerate(struct.fields):
            given, target = identifier(camel(field.name)), self.field_name(struct, field)
            optional = i > required
            keeps = optional and bool(start)
            parameters.append(f"{self.raw_type(field.type)}{'?' * keeps} {given}" +
                              " = default" * optional)
            body.append(f"{target} = {given}{f' ?? {target}' * keeps};")
        return [*found, block(f"public {name}({', '.join(parameters)}) : this()", body)]

    def plain_struct(self, struct: Struct) -> list[str]:
        fields = [self.plain_field(struct, field) for field in struct.fields]
        return [*self.doc(struct.doc), f'[NativeName("{struct.name}")]',
                *block(f"public unsafe partial struct {type_name(struct.name)}",
                       paragraphs([*fields, *self.constructors(struct)]))]

    def raw_struct(self, struct: Struct) -> list[str]:
        def declare(field: Variable) -> list[str]:
            kind = self.raw_type(field.type).replace("bool", "byte")
            return [*comment(field.doc), f"public {kind} {identifier(field.name)};"]

        return [*comment(struct.doc), f'[NativeName("{struct.name}")]',
                *block(f"public unsafe struct {struct.name}",
                       [line for field in struct.fields for line in declare(field)])]

    def extern(self, function: Function) -> list[str]:
        one_byte = "MarshalAs(UnmanagedType.U1)"
        result = self.raw_type(function.result)
        parameters = ", ".join(
            f"[{one_byte}] " * (self.raw_type(each.type) == "bool") +
            f"{self.raw_type(each.type)} {identifier(each.name)}" for each in function.parameters)
        return [*comment(function.doc),
                "[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]",
                *[f"[return: {one_byte}]"] * (result == "bool"),
                f"public static extern {result} {function.name}({parameters});"]

    def lines(self) -> list[str]:
        headers = self.api.headers
        shared = [block("public static partial class Ty",
                        paragraphs([self.constant(each) for each in headers.constants])),
                  *map(self.enum, headers.enums.values()),
                  *map(self.plain_struct, self.api.plain_structs())]
        raw = [self.raw_struct(struct) for struct in headers.structs.values()
               if not self.api.is_plain(struct.name)]
        raw.append(comment("Every C function as it is, with no checks.") + block(
            "public static unsafe class Native",
            paragraphs([['private const string Library = "tiltyard";'],
                        *map(self.extern, headers.functions.values())])))
        return paragraphs([block("namespace Tiltyard", paragraphs(shared)),
                           block("namespace Tiltyard.Raw", paragraphs(raw))])
