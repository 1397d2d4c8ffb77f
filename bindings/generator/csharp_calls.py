"""C#'s safe layer: a class for each object, and a method for each function."""
from conventions import REQUIRED, RESULT_LENGTHS, Call, Part, Role
from csharp_types import SCALARS, Types, block, comment, identifier
from headers import Type
from text import camel, constructor_doc, enum_members, fill_in, paragraphs, pascal, type_name

THREADS_DOC = "Whether to share the work among the thread pool's threads. It changes no result."


def local(part: Part) -> str:
    return identifier(camel(part.name))


def length_of(count: Part) -> str:
    return f"{identifier(camel(count.partner))}.Length"


def source(lender: Call) -> str:
    return f"{camel(lender.name)}Source"


def lease(lender: Call) -> str:
    return f'new Lease({source(lender)} ??= AddSource("{pascal(lender.name)}"))'


class Calls(Types):
    def safe_type(self, kind: Type) -> str:
        """Of one item, whatever points at it."""
        if item := self.api.span_item(kind.name):
            return f"View<{self.safe_type(item)}>"
        return {**SCALARS, "void": "byte", "size_t": "int"}.get(kind.name) or type_name(kind.name)

    def to_safe(self, call: Call, kind: Type, value: str) -> str:
        if self.api.span_item(kind.name):
            return f"new {self.safe_type(kind)}({lease(call)}, {value}.items, {value}.count)"
        if kind.name in self.api.views:
            holder = "this" if self.api.is_copied(kind.name) else lease(call)
            return f"new {self.safe_type(kind)}({holder}, {value})"
        return f"checked((int){value})" if kind.name == "size_t" else value

    def field_type(self, part: Part) -> str:
        """In a struct or a def that goes to the library."""
        item = self.safe_type(part.type)
        return {Role.ARRAY: f"ReadOnlyMemory<{item}>", Role.OBJECT: f"{item}?",
                Role.THREADS: "bool"}.get(part.role, item)

    def store(self, part: Part, target: str, value: str) -> list[str]:
        """Statements that put a safe value into a field of the raw struct `target`."""
        field = f"{target}.{identifier(part.name)}"
        if part.role is Role.THREADS:
            return [f"{field} = {value} ? Threads.Pool : default;"]
        if part.role is Role.OBJECT:
            return [f"{field} = Pins.Keep({value});"]
        if part.type.name == "ty_frame":
            return [f"{field} = {value}.Over({field});"]
        if part.role is not Role.ARRAY:
            is_bool = part.type.name == "bool"
            return [f"{field} = {value}{' ? (byte)1 : (byte)0' * is_bool};"]
        items = (value if self.api.is_plain(part.type.name) else
                 f"Array.ConvertAll({value}.ToArray(), item => item.ToNative())")
        lines = [f"{field} = Pins.Pin<{self.raw_name(part.type.name)}>({items});"]
        if part.partner:
            return [*lines, f"{target}.{part.partner} = {value}.Length;"]
        needed = fill_in(part.length, lambda path: "(" + "?.".join(
            map(pascal, path.split("."))) + " ?? 0)" if "." in path else f"{target}.{path}")
        return [*lines, f"Check.Length({value}.Length, {needed}, nameof({value}));"]

    def given_fields(self, name: str) -> list[Part]:
        return [part for part in self.api.inputs[name]
                if part.role not in (Role.LENGTH, Role.ALLOCATOR)]

    def input_struct(self, name: str) -> list[str]:
        parts = self.given_fields(name)
        fields = [[*self.doc(part.doc), f"public {self.field_type(part)} {pascal(part.name)};"]
                  for part in parts]
        convert = block(f"internal readonly {name} ToNative()", [
            f"{name} native = default;",
            *[line for part in parts for line in self.store(part, "native", pascal(part.name))],
            "return native;"])
        return self.doc(self.api.headers.structs[name].doc) + block(
            f"public unsafe struct {type_name(name)}", paragraphs([*fields, convert]))

    def view_struct(self, name: str) -> list[str]:
        def member(part: Part) -> list[str]:
            kind, value = self.safe_type(part.type), f"native.{identifier(part.name)}"
            if part.role is Role.ARRAY:
                length = fill_in(part.length, lambda field: f"native.{field}")
                kind, value = f"View<{kind}>", f"new(lease, {value}, {length})"
            else:
                value = f"lease.Read({value})"
            return [*self.doc(part.doc),
                    f"public {kind} {pascal(part.name)} => {value}{' != 0' * (kind == 'bool')};"]

        return self.doc(self.api.headers.structs[name].doc) + block(
            f"public readonly unsafe struct {type_name(name)}", paragraphs([
                ["private readonly Lease lease;", f"private readonly {name} native;"],
                [f"internal {type_name(name)}(Lease lease, {name} native) =>",
                 "    (this.lease, this.native) = (lease, native);"],
                *map(member, self.api.views[name])]))

    def copied_struct(self, name: str) -> list[str]:
        members, copies = [], []
        for part in self.api.views[name]:
            kind, value = self.safe_type(part.type), f"native.{identifier(part.name)}"
            if part.role is Role.ARRAY:
                length = fill_in(part.length, lambda field: f"native.{field}")
                value = f"new ReadOnlySpan<{kind}>({value}, Math.Max({length}, 0)).ToArray()"
                kind += "[]"
            members.append([*self.doc(part.doc), f"public {kind} {pascal(part.name)} {{ get; }}"])
            copies.append(f"{pascal(part.name)} = {value};")
        make = block(f"internal {type_name(name)}(NativeObject owner, {name} native)",
                     [*copies, "GC.KeepAlive(owner);"])
        return self.doc(self.api.headers.structs[name].doc) + block(
            f"public readonly unsafe struct {type_name(name)}", paragraphs([make, *members]))

    def spread_def(self, name: str) -> tuple[list[str], list[str], list[str]]:
        """A def as optional parameters: their docs, their declarations, and what makes `def`."""
        docs, parameters = [], []
        body = [f"var def = Native.{name.removesuffix('_def')}_default();"]
        for part in self.given_fields(name):
            docs += self.doc(THREADS_DOC if part.role is Role.THREADS else part.doc,
                             f'param name="{camel(part.name)}"')
            is_value = part.role is Role.VALUE
            kind = self.field_type(part)
            parameters.append(f"{kind.rstrip('?')} {local(part)}"
                              if f"{name}.{part.name}" in REQUIRED else
                              f"{kind}{'?' * is_value} {local(part)} = default")
            body += [f"if ({local(part)}.HasValue) " * is_value + line
                     for line in self.store(part, "def", local(part) + ".Value" * is_value)]
        return docs, parameters, body

    def object_class(self, name: str) -> list[str]:
        docs, parameters, body = self.spread_def(f"{name}_def")
        parents = [local(part) for part in self.api.inputs[f"{name}_def"]
                   if part.role is Role.OBJECT]
        has_capacity = self.api.has_capacity(name)
        create = self.doc(constructor_doc(self.api, name))
        create += docs + block(f"public {type_name(name)}({', '.join(parameters)})", [
            "using var pins = Pins.Begin();", *body, "IntPtr made;",
            f"Check.Status(Native.{name}_create(&def, &made));",
            f"Adopt({', '.join(['made', *parents])});",
            *["Capacity = def.capacity;"] * has_capacity])
        capacity = [*comment("The capacity that it was made with."), "public int Capacity { get; }"]
        destroy = ["private protected override void Destroy(IntPtr pointer) => "
                   f"Native.{name}_destroy(pointer);"]
        sources = [f"private ViewSource? {source(each)};" for each in self.api.lenders(name)]
        return self.doc(self.api.headers.objects[name]) + block(
            f"public sealed unsafe class {type_name(name)} : NativeObject",
            paragraphs([sources, create, capacity * has_capacity, *self.methods(name), destroy]))

    def needed(self, call: Call, path: str) -> str:
        """One value of a length in LENGTHS, in a method's body."""
        name, _, field = path.partition(".")
        part = next(part for part in call.parts if part.name == name)
        if part.role is Role.LENGTH:
            return length_of(part)
        return (f"(long){local(part)}.{pascal(field)}" if self.api.is_plain(part.type.name) else
                f"(long){part.name}_.{field}")

    def method(self, call: Call, trying: bool = False) -> list[str]:
        function, result = call.function, call.function.result
        docs: list[str] = []
        parameters, body, pinned, arguments, outputs = [], [], [], [], []
        pins = False
        for part in call.parts:
            name, kind, native = local(part), self.safe_type(part.type), f"{part.name}_"
            declared, argument = f"{kind} {name}", native
            if part is call.receiver:
                name, declared = "this", ""
            if part.role is Role.OBJECT:
                argument = "Address" if part is call.receiver else f"Pins.Keep({name})"
                pins |= part is not call.receiver
            elif part.role in (Role.ARRAY, Role.OUT_ARRAY):
                declared = f"{'ReadOnly' * (part.role is Role.ARRAY)}Span<{kind}> {name}"
                if part.type.name in self.api.objects:
                    argument, pins = f"Pins.KeepAll({name})", True
                else:
                    pinned.append(f"fixed ({kind}* {native} = {name})")
                if part.length:
                    needed = fill_in(part.length, lambda path: self.needed(call, path))
                    check = "Exactly" if part.role is Role.ARRAY else "Length"
                    body.append(f"Check.{check}({name}.Length, {needed}, nameof({name}));")
            elif part.role is Role.LENGTH:
                declared = ""
                argument = "(nuint)" * (part.type.name == "size_t") + length_of(part)
            elif part.role in (Role.OUT, Role.WRITTEN):
                declared, argument = "", f"&{native}"
                body.append(f"{self.raw_name(part.type.name)} {native} = default;")
                outputs.append(part)
            elif part.role is Role.DEF:
                docs, _, statements = self.spread_def(part.type.name)
                declared, argument, pins = "", "&def", True
                body += statements
            elif part.role is Role.ALLOCATOR:
                declared, argument = "", "default"
            elif part.type.name in self.api.inputs:
                argument, pins = "&" * part.type.pointers + native, True
                body.append(f"var {native} = {name}.ToNative();")
            elif part.type.pointers and part.type.const and declared:
                argument = f"&{name}"  # A copy, since Mono's compiler cannot pass to `in`.
            elif part.type.pointers:
                declared = declared and f"ref {declared}"
                pinned.append(f"fixed ({kind}* {native} = &{name})")
            else:
                argument = "(nuint)" * (part.type.name == "size_t") + name
            if declared:
                parameters.append(declared + " = default" * (part.optional and not trying))
            arguments.append(argument)
        for part in call.having(Role.DEF):
            parameters += self.spread_def(part.type.name)[1]

        invoke = f"Native.{function.name}({', '.join(arguments)})"
        is_void = result.name == "void"
        steps = [f"{invoke};" if is_void else f"var result = {invoke};"]
        if call.receiver and call.receiver.role is Role.OBJECT:
            steps.append("GC.KeepAlive(this);")
        values = [self.to_safe(call, part.type, f"{part.name}_") for part in outputs]
        if result.name == "ty_status" and not trying:
            steps.append("Check.Status(result);")
        steps += [f"{source(lender)}?.End();" for lender in self.api.ended_by(call)]
        if is_void or (result.name == "ty_status" and not trying):
            kinds = [self.safe_type(part.type) for part in outputs]
            returned, value = (kinds or ["void"])[0], ", ".join(values)
            if len(outputs) > 1:
                returned, value = "(" + ", ".join(f"{kind} {pascal(part.name)}" for kind, part
                                                  in zip(kinds, outputs)) + ")", f"({value})"
        else:
            for part, value in zip(outputs, values):
                name = "value" if part.name == "out" else local(part)
                parameters.append(f"out {self.safe_type(part.type)} {name}")
                steps.append(f"{name} = {value};")
            returned, value = self.returned(call)
        steps += [f"return {value};"] * bool(value)

        receiver = call.receiver
        modifier = ("static " if not receiver else
                    "readonly " if receiver.role is Role.VALUE else "")
        body = ["using var pins = Pins.Begin();"] * pins + body
        body += pinned[:-1] + block(pinned[-1], steps) if pinned else steps
        doc = (f"{function.name}, which gives false in place of {call.excused}." if trying else
               "Writes a save to `bytes` and gives its length. With no bytes it gives only the "
               "length. Fails with TY_ERROR_FULL if they are too few." if call.name == "save" else
               function.doc)
        head = f"{returned} {'Try' * trying}{pascal(call.name)}({', '.join(parameters)})"
        return self.doc(doc) + docs + block(f"public {modifier}{head}", body)

    def returned(self, call: Call) -> tuple[str, str]:
        """The type and value of a method that returns what its function does."""
        result = call.function.result
        if result.name == "ty_status":
            code = enum_members(self.api.headers.enums["ty_error"])[call.excused]
            return "bool", f"Check.Status(result, ErrorCode.{code})"
        if result.name == "char":
            return "string?", "Marshal.PtrToStringAnsi((IntPtr)result)"
        if result.pointers:
            length = f"Native.{RESULT_LENGTHS[call.function.name]}(Address)"
            return f"View<{self.safe_type(result)}>", f"new({lease(call)}, result, {length})"
        return self.safe_type(result), self.to_safe(call, result, "result")

    def allocating(self, call: Call) -> list[str]:
        """An overload that returns a new array, where the length can be asked for."""
        counter = self.api.counter(call)
        if not counter and call.name != "save":
            return []
        item, name = self.safe_type(call.having(Role.OUT_ARRAY)[0].type), pascal(call.name)
        count = f"{pascal(counter.name)}()" if counter else "Save(Span<byte>.Empty)"
        return comment(f"What {name} writes, in a new array.") + block(
            f"public {item}[] {name}()",
            [f"var items = new {item}[{count}];", f"{name}(items);", "return items;"])

    def methods(self, owner: str) -> list[list[str]]:
        return [lines for call in self.api.members(owner) if call.name != "default" for lines in (
            self.method(call), self.method(call, True) if call.excused else [],
            self.allocating(call))]

    def lines(self) -> list[str]:
        api = self.api
        types = [self.input_struct(name) for name in api.inputs if not api.is_def(name)]
        types += [self.copied_struct(name) if api.is_copied(name) else self.view_struct(name)
                  for name in api.views if not api.span_item(name)]
        types += [self.object_class(name) for name in api.objects]
        types += [block(f"public unsafe partial struct {type_name(struct.name)}",
                        paragraphs(self.methods(struct.name)))
                  for struct in api.plain_structs() if self.methods(struct.name)]
        types.append(comment("The constants, and the functions that belong to no type.") +
                     block("public static unsafe partial class Ty", paragraphs(self.methods(""))))
        return block("namespace Tiltyard", paragraphs(types))
