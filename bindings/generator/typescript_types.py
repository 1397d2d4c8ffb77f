"""TypeScript's raw layer, and the types and the code that carry structs to and from its memory."""
import json
from typing import Sequence

from conventions import FALLBACKS, NEEDS, REQUIRED, WHOLE, Api, Part, Role
from headers import Enum, Function, Struct, Type, Variable
from text import Glossary, camel, enum_members, fill_in, indent, paragraphs, type_name, wrap

# Each scalar's suffix in memory.ts, and its typed array.
SCALARS = {
    "bool": ("Bool", "Uint8Array"), "void": ("U8", "Uint8Array"), "uint8_t": ("U8", "Uint8Array"),
    "int16_t": ("I16", "Int16Array"), "uint16_t": ("U16", "Uint16Array"),
    "int": ("I32", "Int32Array"), "int32_t": ("I32", "Int32Array"),
    "uint32_t": ("U32", "Uint32Array"), "size_t": ("U32", "Uint32Array"),
    "int64_t": ("I64", "BigInt64Array"), "uint64_t": ("U64", "BigUint64Array"),
    "float": ("F32", "Float32Array"), "double": ("F64", "Float64Array"),
}
REWORDED = {
    "INFINITY": "Infinity",
    r" Valid until[^.]*\.|,( and)?( is)? valid until[^.]*": "",
    r" Its arrays live as long as the map\.| Other items are left alone\.": "",
    r"^Changes the shape's values": "A copy, with the shape's values changed",
    r"^Whether a segment meets the ground, and if so":
        "Undefined if a segment misses the ground, or else",
}


def block(head: str, body: list[str], tail: str = "") -> list[str]:
    return [f"{head} {{", *indent(body, 2), "}" + tail]


def comment(text: str) -> list[str]:
    if len(text) <= 88:
        return [f"/** {text} */"] if text else []
    return ["/**", *wrap(text, " * "), " */"]


def address(base: str, field: Variable) -> str:
    return f"{base} + {field.offset}" if field.offset else base


class Types:
    def __init__(self, api: Api) -> None:
        self.api = api
        self.structs = api.headers.structs
        self.glossary = Glossary(api, camel, lambda name: name.removeprefix("TY_"), camel, REWORDED)

    def doc(self, text: str) -> list[str]:
        return comment(self.glossary.translate(text))

    def scalar(self, name: str) -> tuple[str, str] | None:
        return SCALARS.get("int" if name in self.api.headers.enums else name)

    def sole_field(self, kind: Type) -> Variable | None:
        """WebAssembly passes a struct of one scalar as that, and any other by its address."""
        fields = self.structs[kind.name].fields if kind.name in self.structs else []
        is_sole = len(fields) == 1 and not kind.pointers and not fields[0].type.length
        return fields[0] if is_sole and self.scalar(fields[0].type.name) else None

    def returns_in_memory(self, kind: Type) -> bool:
        return kind.name in self.structs and not kind.pointers and not self.sole_field(kind)

    def export(self, function: Function) -> list[str]:
        def raw(kind: Type) -> str:
            sole = self.sole_field(kind)
            is_wide = (sole.type if sole else kind).name.endswith("64_t") and not kind.pointers
            return "bigint" if is_wide else "number"

        result = function.result
        in_memory = self.returns_in_memory(result)
        parameters = ["result: number"] * in_memory + [
            f"{each.name}: {raw(each.type)}" for each in function.parameters]
        is_void = in_memory or (result.name == "void" and not result.pointers)
        return [*comment(function.doc),
                f"{function.name}({', '.join(parameters)}): {'void' if is_void else raw(result)};"]

    def raw_lines(self) -> list[str]:
        exports = block("export interface Exports", [
            "memory: { readonly buffer: ArrayBuffer };", "_initialize(): void;",
            "malloc(size: number): number;", "free(address: number): void;",
            *[line for each in self.api.headers.functions.values() for line in self.export(each)]])
        layouts = [f"{struct.name}: {{ size: {struct.size}, offsets: "
                   f"{json.dumps({field.name: field.offset for field in struct.fields})} }},"
                   for struct in self.structs.values()]
        return paragraphs([
            comment("The C functions as they are. A struct goes by its address, unless it is one "
                    "number, and one that is returned is written at `result`.") + exports,
            comment("Each struct's size and its fields' offsets, in bytes.") +
            block("export const LAYOUTS =", layouts, " as const;")])

    def safe_type(self, name: str) -> str:
        if name in SCALARS:
            return "boolean" if name == "bool" else "bigint" if "64" in name else "number"
        return type_name(name)

    def given_type(self, name: str) -> str:
        """What a caller may pass for it."""
        if name in self.structs and self.api.is_plain(name) and name not in WHOLE:
            return f"Init<{type_name(name)}>"
        return self.safe_type(name).replace("bigint", "bigint | number | string")

    def array_type(self, name: str) -> str:
        scalar = self.scalar(name)
        return scalar[1] if scalar else f"{type_name(name)}[]"

    def read(self, name: str, at: str, into: str = "") -> str:
        if scalar := self.scalar(name):
            return f"m.get{scalar[0]}({at})"
        return f"read{type_name(name)}({at}{into and ', ' + into})"

    def write(self, name: str, at: str, value: str, label: str = "") -> str:
        """`label` names the value in an error."""
        scalar = self.scalar(name)
        writer = f"m.set{scalar[0]}" if scalar else f"write{type_name(name)}"
        return f'{writer}({at}, {value}, "{label or value.removeprefix("from.")}");'

    def read_array(self, kind: Type, at: str, count: str, into: str = "") -> str:
        if scalar := self.scalar(kind.name):
            return f"m.copyNumbers({scalar[1]}, {at}, {count})"
        return (f"m.readItems({at}, {count}, {kind.size}, read{type_name(kind.name)}"
                f"{into and ', ' + into})")

    def put_array(self, kind: Type, items: str) -> str:
        """An expression that copies the items to scratch memory and gives their address."""
        label = json.dumps(items.removeprefix("from."))
        if scalar := self.scalar(kind.name):
            return f"m.putNumbers({scalar[1]}, {items}, {label})"
        if kind.name in self.api.objects:
            return f"o.putObjects({items}, {type_name(kind.name)}, {label})"
        return f"m.putItems({items}, {kind.size}, write{type_name(kind.name)}, {label})"

    def read_field(self, struct: str, base: str, name: str) -> str:
        field = self.structs[struct].find(name)
        assert field, f"{struct} has no {name}"
        return self.read(field.type.name, address(base, field))

    def enum(self, enum: Enum) -> list[str]:
        names = enum_members(enum)
        return self.doc(enum.doc) + block(f"export enum {type_name(enum.name)}", [
            line for member in enum.members if member.name in names
            for line in [*self.doc(member.doc), f"{names[member.name]} = {member.value},"]])

    def plain_struct(self, struct: Struct) -> list[str]:
        """A fixed array's `count` becomes its length."""
        name, members, reads, writes = type_name(struct.name), [], [], []
        count = struct.find("count") if any(each.type.length for each in struct.fields) else None
        for field in struct.fields:
            if field is count:
                continue
            key, kind, at = camel(field.name), field.type, address("at", field)
            if kind.length:
                length = self.read("int", address("at", count)) if count else str(kind.length)
                reads.append(f"into.{key} = {self.read_array(kind, at, length, f'into.{key}')};")
                write = (f"m.fillArray({at}, {self.put_array(kind, f'from.{key}')}, "
                         f'from.{key}.length, {kind.length}, {kind.size}, "{key}")')
                write = (self.write("int", address("at", count), write, key) if count else
                         f"{write};")
            else:
                reads.append(f"into.{key} = {self.read(kind.name, at, f'into.{key}')};")
                sure = " as number" * (f"{struct.name}.{field.name}" in REQUIRED)
                write = self.write(kind.name, at, f"from.{key}{sure}", key)
            writes += self.if_given(struct, field, write)
            declared = self.array_type(kind.name) if kind.length else self.safe_type(kind.name)
            members += [*self.doc(field.doc), f"{key}: {declared};"]
        chooser, choices = self.api.choices(struct)
        if field_of_choice := struct.find(chooser):
            chosen = f'm.choose(from, {json.dumps(list(map(camel, choices)))}, "{chooser}")'
            writes.append(f"if (from.{chooser} === undefined) " + self.write(
                "int", address("at", field_of_choice), chosen, chooser))
        if struct.name == "ty_vec2":
            members += [*comment("A 3D vector is no Vec2: see Vec3.toGround."), "z?: never;"]
        return paragraphs([
            self.doc(struct.doc) + block(f"export interface {name}", members),
            block(f"function read{name}(at: number, into = {{}} as {name}): {name}",
                  [*reads, "return into;"]),
            self.writer(struct.name, [each for each in struct.fields if each is not count],
                        writes)])

    def if_given(self, struct: Struct, field: Variable, write: str) -> list[str]:
        """Guards the statement that writes a field, if that may be left out."""
        path, key = f"{struct.name}.{field.name}", camel(field.name)
        if struct.name in WHOLE or path in REQUIRED:
            return [write]
        lines = [f"if (from.{key} !== undefined) {write}"]
        if other := FALLBACKS.get(path):
            lines.append(f"else if (from.{other} !== undefined) " +
                         self.write(field.type.name, address("at", field), f"from.{other}"))
        if other := NEEDS.get(path):
            lines.append(f"if (from.{key} !== undefined && from.{other} === undefined) "
                         f'm.refuse("{other}", "given with {key}", undefined);')
        return lines

    def writer(self, name: str, fields: Sequence[Variable], writes: list[str]) -> list[str]:
        """Whole structs may have more fields, since engines' vectors do. Others may not."""
        kind, keys = type_name(name), [camel(field.name) for field in fields]
        parameters = f"at: number, from: {self.given_type(name)}, name: string"
        if name in WHOLE:
            faults = [f'typeof from?.{key} !== "number"' for key in keys]
            faults += ["from.z !== undefined"] * (name == "ty_vec2")
            check = (f"if ({' || '.join(faults)}) "
                     f'm.refuse(name, "a {kind}, {{ {", ".join(keys)} }}", from);')
            return block(f"function write{kind}({parameters})", [check, *writes])
        if default := self.api.default_of(name):
            parameters += ", isNew = true"
            writes = [f"if (isNew) m.wasm.{default.name}(at);", *writes]
        return [f"const keysOf{kind} = {json.dumps(keys)};", *block(
            f"function write{kind}({parameters})",
            [f"m.checkKeys(from, keysOf{kind}, name);", *writes])]

    def store(self, struct: Struct, part: Part) -> list[str]:
        """Statements that write one field of a struct with pointers."""
        value, at = f"from.{camel(part.name)}", address("at", part)
        if part.role is Role.OBJECT:
            pointer = f'o.pointerOf({value}, {type_name(part.type.name)}, "{camel(part.name)}")'
            return [f"m.setPointer({at}, {pointer});"]
        if part.role is not Role.ARRAY:
            return [self.write(part.type.name, at, value)]
        lines = [f"m.setPointer({at}, {self.put_array(part.type, value)});"]
        if count := struct.find(part.partner):
            return [*lines, self.write("int", address("at", count), f"{value}.length")]
        needed = fill_in(part.length, lambda path: f"from.{path.replace('.', '?.')} ?? 0")
        return [f'm.checkLength({value}.length, {needed}, "{camel(part.name)}");', *lines]

    def input_struct(self, name: str) -> list[str]:
        struct, members, writes = self.structs[name], [], []
        parts = [part for part in self.api.inputs[name]
                 if part.role in (Role.VALUE, Role.ARRAY, Role.OBJECT)]
        for part in parts:
            kind, key = self.given_type(part.type.name), camel(part.name)
            kind = f"ArrayLike<{kind}>" if part.role is Role.ARRAY else kind
            optional, store = f"{name}.{part.name}" not in REQUIRED, self.store(struct, part)
            members += [*self.doc(part.doc), f"{key}{'?' * optional}: {kind};"]
            writes += block(f"if (from.{key} != null)", store) if optional else store
        return paragraphs([
            self.doc(struct.doc) + block(f"export interface {type_name(name)}", members),
            self.writer(name, parts, writes)])

    def array_of(self, view: str, part: Part, base: str) -> tuple[str, str]:
        """The address and length of one of a view's arrays."""
        return (f"m.getU32({address(base, part)})",
                fill_in(part.length, lambda field: self.read_field(view, base, field)))

    def live_list(self, view: str, part: Part) -> str:
        """An expression for a List that follows one of the arrays of the Live view `live`."""
        return (f"new o.List(live, {part.offset}, (at) => {self.array_of(view, part, 'at')[1]}, "
                f"{part.type.size}, read{type_name(part.type.name)})")

    def live_view(self, name: str) -> list[str]:
        members, lists = [], []
        for part in self.api.views[name]:
            key, kind = camel(part.name), self.safe_type(part.type.name)
            scalar, doc = self.scalar(part.type.name), self.doc(part.doc)
            if part.role is Role.ARRAY and not scalar:
                members.append([*doc, f"readonly {key}: o.List<{kind}>;"])
                lists.append(f"this.{key} = {self.live_list(name, part)};")
                continue
            value = self.read(part.type.name, address("at", part))
            if part.role is Role.ARRAY and scalar:
                start, length = self.array_of(name, part, "at")
                kind = f"Readonly<{scalar[1]}>"
                value = f"this.live.numbers({scalar[1]}, {start}, {length})"
            members.append(doc + block(f"get {key}(): {kind}",
                                       ["const at = this.live.refresh();", f"return {value};"]))
        make = comment("@internal") + block("constructor(private readonly live: o.Live)", lists)
        advice = " It always shows the present, so keep it, not its arrays."
        return self.doc(self.structs[name].doc + advice) + block(
            f"export class {type_name(name)}", paragraphs([make, *members]))

    def copied_view(self, name: str) -> list[str]:
        members, values = [], []
        for part in self.api.views[name]:
            kind = self.safe_type(part.type.name)
            value = self.read(part.type.name, address("at", part))
            if part.role is Role.ARRAY:
                kind = self.array_type(part.type.name)
                value = self.read_array(part.type, *self.array_of(name, part, "at"))
            members += [*self.doc(part.doc), f"{camel(part.name)}: {kind};"]
            values.append(f"{camel(part.name)}: {value},")
        return paragraphs([
            self.doc(self.structs[name].doc) +
            block(f"export interface {type_name(name)}", members),
            block(f"function read{type_name(name)}(at: number): {type_name(name)}",
                  block("return", values, ";"))])
