"""TypeScript's safe layer: a class for each object, and a method for each function."""
import json

from conventions import REQUIRED, RESULT_LENGTHS, Call, Part, Role
from headers import Type
from text import camel, constructor_doc, enum_members, fill_in, paragraphs, pascal, type_name
from typescript_types import Types, block, comment


def in_scratch(body: list[str]) -> list[str]:
    if not any("m.take(" in line or ".put" in line for line in body):
        return body
    return ["const mark = m.mark();", *block("try", body)[:-1],
            *block("} finally", ["m.release(mark);"])]


class Calls(Types):
    def live_method(self, call: Call) -> list[str]:
        view, name = call.function.result, call.function.name
        kind, made = type_name(view.name), f"new {type_name(view.name)}(live)"
        if item := self.api.span_item(view.name):
            kind = f"o.List<{self.safe_type(item.name)}>"
            made = self.live_list(view.name, self.api.views[view.name][0])
        return self.doc(call.function.doc) + block(f"{camel(call.name)}(): {kind}", [
            f'return this.view<{kind}>("{name}") ??',
            f'  this.addView("{name}", {view.size}, m.wasm.{name}, (live) => {made});'])

    def to_wasm(self, name: str, value: str) -> str:
        check = ("real" if name in ("float", "double") else "bit" if name == "bool" else
                 "wide" if "64" in name else "bits" if name == "uint32_t" else "whole")
        return f'm.{check}({value}, "{value}")'

    def from_wasm(self, call: Call, kind: Type) -> str:
        if kind.name == "char":
            return "m.readText(result)"
        if kind.pointers:
            length = f"m.wasm.{RESULT_LENGTHS[call.function.name]}(this.pointer)"
            return self.read_array(kind, "result", length)
        if sole := self.sole_field(kind):
            return f"{{ {camel(sole.name)}: {self.from_wasm(call, sole.type)} }}"
        return {"bool": "result !== 0", "uint32_t": "result >>> 0",
                "uint64_t": "BigInt.asUintN(64, result)"}.get(kind.name, "result")

    def needed(self, call: Call, path: str) -> str:
        """One value of a length in LENGTHS, in a method's body."""
        name, _, field = path.partition(".")
        part = next(part for part in call.parts if part.name == name)
        if part.role is Role.LENGTH:
            return f"{camel(part.partner)}.length"
        return self.read_field(part.type.name, f"{camel(name)}$", field)

    def room(self, call: Call, array: Part) -> tuple[list[str], list[str]]:
        """The parameters and statements that set `room`, the length of an output array."""
        if array.length:
            return [], [f"const room = {fill_in(array.length, lambda p: self.needed(call, p))};"]
        if call.name == "save":
            return [], [f"const room = o.saveSize(m.wasm.{call.function.name}, this.pointer);"]
        if counter := self.api.counter(call):
            asked = (f"this.{camel(counter.name)}()" if call.owner in self.api.objects else
                     f"{type_name(call.owner)}.{camel(counter.name)}({camel(call.parts[0].name)})")
            return [], [f"const room = {asked};"]
        default = " = this.capacity" if self.api.has_capacity(call.owner) else ": number"
        return [array.partner + default], [f"const room = {self.to_wasm('int', array.partner)};"]

    def put_struct(self, call: Call, part: Part) -> list[str]:
        """An object's `set` starts from what its `get` gives, not from the defaults."""
        name, kind = camel(part.name), part.type.name
        if call.name == "set" and self.api.default_of(kind):
            status = self.structs["ty_status"].size
            return [f"m.wasm.{call.owner}_get(m.take({status}), this.pointer, handle$, {name}$);",
                    f'write{type_name(kind)}({name}$, {name}, "{name}", false);']
        return [f"if ({name}) " * part.optional + self.write(kind, f"{name}$", name)]

    def marshal(self, call: Call) -> tuple[list[str], list[str], list[str]]:
        """A method's parameters, its statements before the call, and the call's arguments."""
        parameters, late, body, arguments = [], [], [], []
        for part in call.parts:
            name, kind = camel(part.name), part.type
            at, given = f"{name}$", self.given_type(kind.name)
            argument = at
            if part.role is Role.OBJECT and part is call.receiver:
                argument = "this.pointer" if kind.const else "this.change()"
            elif part.role is Role.OBJECT:
                parameters.append(f"{name}: {given}")
                argument = f'o.pointerOf({name}, {given}, "{name}")'
            elif part.role is Role.ARRAY and kind.name == "void":
                parameters.append(f"{name}: Bytes")
                body += [f"{name} = m.asBytes({name});",
                         f"const {at} = {self.put_array(kind, name)};"]
            elif part.role is Role.ARRAY:
                parameters.append(f"{name}: ArrayLike<{given}>" + " = []" * part.optional)
                if part.length:
                    needed = fill_in(part.length, lambda path: self.needed(call, path))
                    body.append(f'm.checkExactly({name}, {needed}, "{name}");')
                body.append(f"const {at} = {self.put_array(kind, name)};")
            elif part.role is Role.OUT_ARRAY:
                declared, statements = self.room(call, part)
                late += declared
                take = "reserve" if call.having(Role.WRITTEN) else "take"
                body += [*statements, f"const {at} = m.{take}(room * {kind.size});"]
            elif part.role is Role.LENGTH:
                is_room = any(each.name == part.partner for each in call.having(Role.OUT_ARRAY))
                argument = "room" if is_room else f"{camel(part.partner)}.length"
            elif part.role in (Role.OUT, Role.WRITTEN, Role.ALLOCATOR):
                body.append(f"const {at} = m.take({kind.size});")
            elif kind.name in self.structs:
                parameters.append(f"{name}{'?' * part.optional}: {given}" +
                                  " = {}" * (part.role is Role.DEF))
                body += [f"const {at} = m.take({kind.size});", *self.put_struct(call, part)]
                if sole := self.sole_field(kind):
                    argument = self.read(sole.type.name, at)
            else:
                parameters.append(f"{name}: {given}" + " = 0" * part.optional)
                argument = self.to_wasm(kind.name, name)
            arguments.append(argument)
        return parameters + late, body, arguments

    def copy_out(self, name: str, at: str) -> tuple[str, str]:
        """The type and value of a copy of what is at an address."""
        if item := self.api.span_item(name):
            start, length = self.array_of(name, self.api.views[name][0], at)
            return self.array_type(item.name), self.read_array(item, start, length, "into")
        return self.safe_type(name), self.read(name, at, "into" * self.api.is_plain(name))

    def outputs(self, call: Call) -> list[tuple[str, str, str]]:
        """The name, type and value of each thing that a call gives. `into` may be reused."""
        result, found = call.function.result, []
        if self.returns_in_memory(result):
            if result.name != "ty_status":
                found.append(("result", *self.copy_out(result.name, "result")))
        elif result.name != "void":
            kind = ("string | undefined" if result.name == "char" else
                    self.array_type(result.name) if result.pointers else
                    self.safe_type(result.name))
            found.append(("result", kind, self.from_wasm(call, result)))
        written = [f"m.getU32({camel(part.name)}$)" for part in call.having(Role.WRITTEN)]
        for part in call.having(Role.OUT, Role.OUT_ARRAY):
            name, item = camel(part.name), part.type
            if part.role is Role.OUT:
                kind, value = self.copy_out(item.name, f"{name}$")
            else:
                kind = self.array_type(item.name)
                value = self.read_array(item, f"{name}$", (written or ["room"])[0], "into")
            found.append((name, kind, value))
        return found

    def method(self, call: Call, trying: bool = False) -> list[str]:
        if self.api.is_live(call):
            return self.live_method(call)
        function, result = call.function, call.function.result
        parameters, body, arguments = self.marshal(call)
        if self.returns_in_memory(result):
            body.append(f"const result = m.take({result.size});")
            arguments.insert(0, "result")
        keeps = not self.returns_in_memory(result) and result.name != "void"
        body.append(f"{'const result = ' * keeps}m.wasm.{function.name}({', '.join(arguments)});")
        if trying:
            code = enum_members(self.api.headers.enums["ty_error"])[call.excused]
            body.append(f"if (m.getI32(result) === ErrorCode.{code}) return undefined;")
        if result.name == "ty_status":
            body.append("m.check(result);")

        outputs = self.outputs(call)
        # The answer stays in an object, where a value of 0 is not taken for "no".
        asks = result.name == "bool" and len(outputs) > 1
        if asks:
            body.append("if (result === 0) return undefined;")
            del outputs[0]
        for part in call.having(Role.IN_OUT):
            name, kind = camel(part.name), type_name(part.type.name)
            if outputs:
                body.append(self.read(part.type.name, f"{name}$", f"{name} as {kind}") + ";")
            else:
                outputs = [(name, kind, self.read(part.type.name, f"{name}$"))]
        returned, value = outputs[0][1:] if outputs else ("void", "")
        if len(outputs) > 1 or asks:
            returned = "{ " + "; ".join(f"{name}: {kind}" for name, kind, _ in outputs) + " }"
            value = "{ " + ", ".join(f"{name}: {value.replace(', into)', f', into?.{name})')}"
                                     for name, _, value in outputs) + " }"
        if ", into" in value:
            parameters.append(f"into?: {returned}")
        body += [f"return {value};"] * bool(value)

        doc = (f"{function.name}, which gives undefined in place of {call.excused}." if trying else
               "A save of its state, for `load`." if call.name == "save" else function.doc)
        doc += " Fields that are left out stay as they are." * (call.name == "set")
        name = f"try{pascal(call.name)}" if trying else camel(call.name)
        prefix = ("export function " if not call.owner else
                  "static " if call.owner in self.api.objects and not call.receiver else "")
        returned += " | undefined" * (trying or asks)
        head = f"{prefix}{name}({', '.join(parameters)}): {returned}"
        in_literal = call.owner in self.structs
        return self.doc(doc) + block(head, in_scratch(body), "," * in_literal)

    def methods(self, owner: str) -> list[list[str]]:
        return [self.method(call, trying) for call in self.api.members(owner)
                for trying in [False, True][:2 if call.excused else 1]]

    def object_class(self, name: str) -> list[str]:
        definition = self.structs[f"{name}_def"]
        parents = [f"def.{camel(part.name)}" for part in self.api.inputs[definition.name]
                   if part.role is Role.OBJECT]
        body = [f"const at = m.take({definition.size});",
                self.write(definition.name, "at", "def", "options"),
                f"this.create(m.wasm.{name}_create, m.wasm.{name}_destroy, at, "
                f"[{', '.join(parents)}]);"]
        capacity = []
        if self.api.has_capacity(name):
            capacity = [*comment("The capacity that it was made with."),
                        "readonly capacity: number;"]
            body.append(f"this.capacity = {self.read_field(definition.name, 'at', 'capacity')};")
        optional = not any(path.startswith(f"{definition.name}.") for path in REQUIRED)
        create = self.doc(constructor_doc(self.api, name))
        create += block(f"constructor(def: {type_name(definition.name)}{' = {}' * optional})",
                        [f'super("{type_name(name)}");', *in_scratch(body)])
        return self.doc(self.api.headers.objects[name]) + block(
            f"export class {type_name(name)} extends o.NativeObject",
            paragraphs([capacity, create, *self.methods(name)]))

    def lines(self) -> list[str]:
        api, headers = self.api, self.api.headers
        groups = [['import type { Bytes, Init } from "../init.js";',
                   'import * as m from "../memory.js";',
                   'import * as o from "../objects.js";']]
        groups += [[*self.doc(each.doc), f"export const {each.name.removeprefix('TY_')} = "
                    f"{json.dumps(each.value)};"] for each in headers.constants]
        groups += map(self.enum, headers.enums.values())
        for struct in api.plain_structs():
            groups.append(self.plain_struct(struct))
            if methods := self.methods(struct.name):
                groups.append(block(f"export const {type_name(struct.name)} =",
                                    paragraphs(methods), ";"))
        groups += map(self.input_struct, api.inputs)
        groups += [self.copied_view(name) if api.is_copied(name) else self.live_view(name)
                   for name in api.views if not api.span_item(name)]
        groups += map(self.object_class, api.objects)
        return paragraphs(groups + self.methods(""))
