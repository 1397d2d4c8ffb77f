"""What the C interface means, from its conventions: which pointer is an array, an output or an
object, and which type a function belongs to. Both languages' safe layers are written from this."""
import enum
import re
from dataclasses import dataclass

from headers import Function, Headers, Struct, Type, Variable

# The lengths of arrays that come with no count of their own. Braces name a sibling's value.
LENGTHS = {
    "ty_map_set_cells.cells": "{box.columns} * {box.rows}",
    "ty_map_set_heights.heights": "{box.columns} * {box.rows}",
    "ty_map_view.cells": "{columns} * {rows}",
    "ty_map_view.heights": "{columns} * {rows}",
    "ty_route.widths": "{count} - 1",
    "ty_assign.slots": "{problem.unit_count}",
    "ty_assignment_cost.slots": "{problem.unit_count}",
    "ty_assignment_goals.slots": "{problem.unit_count}",
    "ty_assignment_goals.goals": "{problem.unit_count}",
    "ty_targets.heights": "{crowd.capacity}",
}

# Functions that return an array, and the function that gives its length.
RESULT_LENGTHS = {"ty_assignment_slots": "ty_assignment_unit_count"}

# What other languages have already: collections and reflection.
RAW_ONLY = re.compile(r"ty_(pool|parameter|shape_parameters|handle_equal)")

# Parameters that may be left out, for zero.
OPTIONAL = {"facing", "fallback", "filter", "matching", "surfaces"}

# Structs that make no sense in part.
WHOLE = {"ty_vec2", "ty_vec3", "ty_handle"}

# Fields that cannot be left out,
REQUIRED = {"ty_company_def.crowd", "ty_animator_def.clips", "ty_cell_box.columns",
            "ty_cell_box.rows"}
# that are a sibling's value if they are,
FALLBACKS = {"ty_obstacle.to": "from"}
# and that mean nothing without a sibling.
NEEDS = {"ty_unit_filter.team": "side"}

# The methods that end a view, where those are not its object's steps.
STEPS = "step step_among clear load"
ENDED_BY = {
    "ty_assignment_slots": "begin advance load",
    "ty_company_members": f"{STEPS} enlist form form_roles",
    "ty_company_route": f"{STEPS} place",
    "ty_crowd_units": f"{STEPS} add remove",
    "ty_map_cells": "",
    "ty_map_obstacles": "add_obstacle add_polygon remove clear load",
}


class Role(enum.Enum):
    """What a parameter, or a field of a struct that holds pointers, is for."""
    VALUE = enum.auto()  # A number or a struct, by value or through a const pointer.
    IN_OUT = enum.auto()  # A struct that the call changes.
    OUT = enum.auto()
    OBJECT = enum.auto()
    ARRAY = enum.auto()
    OUT_ARRAY = enum.auto()
    LENGTH = enum.auto()  # Of the array named by `partner`.
    WRITTEN = enum.auto()  # An output: how much of an OUT_ARRAY was filled.
    DEF = enum.auto()
    THREADS = enum.auto()
    ALLOCATOR = enum.auto()


class Unbindable(Exception):
    """No convention makes this safe."""


@dataclass
class Part(Variable):
    role: Role = Role.VALUE
    partner: str = ""  # A LENGTH's array, or an array's LENGTH.
    length: str = ""  # An array's, as in LENGTHS, if it has no partner.
    optional: bool = False


@dataclass
class Call:
    function: Function
    owner: str  # The type that it is a member of, or "".
    name: str  # Without the owner's prefix.
    parts: list[Part]
    receiver: Part | None  # The first part, if that is of the owner's type.
    excused: str  # An error that is an everyday answer, for which there is a "try" form.

    def having(self, *roles: Role) -> list[Part]:
        return [part for part in self.parts if part.role in roles]


def is_length(variable: Variable) -> bool:
    return (variable.type.name in ("int", "size_t") and
            re.fullmatch(r"(\w+_)?count|capacity|size", variable.name) is not None)


def is_plural(variable: Variable) -> bool:
    return (re.search(r"[^su]s$", variable.name) is not None and
            variable.type.name != f"ty_{variable.name}")


class Api:
    def __init__(self, headers: Headers) -> None:
        self.headers = headers
        self.objects = [name for name in headers.objects if not RAW_ONLY.match(name)]
        self.inputs: dict[str, list[Part]] = {}  # Structs with pointers that calls take,
        self.views: dict[str, list[Part]] = {}  # and that they give.
        self.calls: list[Call] = []
        self.unbound: list[str] = []
        excused = ""
        for function in headers.functions.values():
            if not function.doc.startswith("The same"):
                excused = "TY_ERROR_NO_SOLUTION" if "TY_ERROR_NO_SOLUTION" in function.doc else ""
            if function.name.endswith("_get"):
                excused = "TY_ERROR_STALE_HANDLE"
            try:
                if not RAW_ONLY.match(function.name) and not self.is_lifecycle(function):
                    self.calls.append(self.read_call(function, excused))
            except Unbindable as reason:
                self.unbound.append(f"{function.name}: {reason}")
        for name in self.objects:
            self.note_input(f"{name}_def")
        for name, struct in headers.structs.items():
            promises = any(re.search(r"Default (?!0)", field.doc) for field in struct.fields)
            if promises and not self.default_of(name):
                raise SystemExit(f"{name} states defaults, so it needs a {name}_default")

    def is_lifecycle(self, function: Function) -> bool:
        owner, _, verb = function.name.rpartition("_")
        return owner in self.objects and verb in ("default", "create", "destroy")

    def is_plain(self, name: str) -> bool:
        """Whether the type holds no pointers, so that it is the same in both layers."""
        struct = self.headers.structs.get(name)
        return not struct or all(not field.type.pointers and self.is_plain(field.type.name)
                                 for field in struct.fields)

    def plain_structs(self) -> list[Struct]:
        return [struct for struct in self.headers.structs.values() if self.is_plain(struct.name)]

    def is_def(self, name: str) -> bool:
        return name.removesuffix("_def") in self.objects and name.endswith("_def")

    def has_capacity(self, name: str) -> bool:
        return name in self.objects and bool(self.headers.structs[f"{name}_def"].find("capacity"))

    def default_of(self, name: str) -> Function | None:
        return next((function for function in self.headers.functions.values()
                     if function.name.endswith("_default") and function.result.name == name), None)

    def choices(self, struct: Struct) -> tuple[str, list[str]]:
        """An enum field whose members each name a sibling, and those siblings in its order."""
        for field in struct.fields:
            if kind := self.headers.enums.get(field.type.name):
                names = [member.name.lower().removeprefix(kind.name + "_")
                         for member in kind.members if not member.name.endswith("_COUNT")]
                if all(map(struct.find, names)):
                    return field.name, names
        return "", []

    def is_live(self, call: Call) -> bool:
        """Whether it gives a view that can be asked for again with no arguments."""
        return call.function.result.name in self.views and len(call.parts) == 1

    def is_copied(self, view: str) -> bool:
        """A view that a call with arguments gives cannot be asked for again, so it is copied."""
        return not any(call.function.result.name == view and self.is_live(call)
                       for call in self.calls)

    def lenders(self, owner: str) -> list[Call]:
        """The methods that give a view of the object's own memory."""
        return [call for call in self.members(owner)
                if self.is_live(call) or call.function.name in RESULT_LENGTHS]

    def ended_by(self, call: Call) -> list[Call]:
        """The lenders whose views this call makes stale."""
        return [lender for lender in self.lenders(call.owner)
                if call.name in ENDED_BY.get(lender.function.name, STEPS).split()]

    def members(self, owner: str) -> list[Call]:
        return [call for call in self.calls if call.owner == owner]

    def counter(self, call: Call) -> Call | None:
        """The call that says how many items this one will write."""
        wanted = call.having(Role.OUT_ARRAY) and call.receiver and not call.having(Role.WRITTEN)
        return next((other for other in self.members(call.owner)
                     if wanted and other.name == "count"), None)

    def read_call(self, function: Function, excused: str) -> Call:
        types = self.objects + [struct.name for struct in self.plain_structs()]
        owner = max((name for name in types if function.name.startswith(name + "_")),
                    key=len, default="")
        name = function.name.removeprefix(owner or "ty").lstrip("_")
        if function.name.endswith("_default"):
            owner, name = function.result.name, "default"
        parts = self.read_parts(function.name, function.parameters, in_struct=False)
        first = parts[0] if parts else None
        receiver = first if first and first.type.name == owner and not first.partner else None
        for part in reversed(parts):
            if part.role not in (Role.LENGTH, Role.OUT):
                part.optional = part.name in OPTIONAL
                if not part.optional:
                    break

        result = function.result
        if result.pointers and result.name != "char" and function.name not in RESULT_LENGTHS:
            raise Unbindable("the length of its result is not in RESULT_LENGTHS")
        for given in [result] + [part.type for part in parts if part.role is Role.OUT]:
            if given.name != "ty_status" and not self.is_plain(given.name):
                if not receiver or owner not in self.objects:
                    raise Unbindable("it gives a view of no object")
                self.note_view(given.name)
        return Call(function, owner, name, parts, receiver, excused)

    def role_of(self, variable: Variable, is_array: bool, is_first: bool) -> Role:
        kind = variable.type
        special = {"ty_allocator": Role.ALLOCATOR, "ty_parallel": Role.THREADS}
        if kind.name in special:
            return special[kind.name]
        if kind.name in self.objects:
            if kind.pointers > 1 and not kind.const:
                raise Unbindable(f"`{variable.name}` makes an object")
            return Role.OBJECT if kind.pointers == 1 else Role.ARRAY
        if (kind.name == "char" or kind.pointers > 1 or kind.name in self.headers.objects or
                (kind.name == "void" and variable.name != "bytes")):
            raise Unbindable(f"`{variable.name}` is text or an untyped pointer")
        if kind.pointers and not kind.const:
            if is_array:
                return Role.OUT_ARRAY
            return Role.IN_OUT if is_first and kind.name in self.headers.structs else Role.OUT
        if not self.is_plain(kind.name):
            self.note_input(kind.name)
        return Role.ARRAY if is_array else Role.DEF if self.is_def(kind.name) else Role.VALUE

    def read_parts(self, scope: str, variables: list[Variable], in_struct: bool) -> list[Part]:
        parts = []
        for i, variable in enumerate(variables):
            counted = i > 0 and any(is_length(after) and not after.type.pointers
                                    for after in variables[i + 1:i + 2])
            is_array = variable.type.pointers > 0 and (in_struct or counted or is_plural(variable))
            parts.append(Part(**vars(variable), role=self.role_of(variable, is_array, i == 0),
                              length=LENGTHS.get(f"{scope}.{variable.name}", "")))

        # A count follows its arrays, or else comes just before one.
        arrays = (Role.ARRAY, Role.OUT_ARRAY)
        for i, part in enumerate(parts):
            if not is_length(part):
                continue
            if part.role is Role.OUT and any(each.role is Role.OUT_ARRAY for each in parts):
                part.role = Role.WRITTEN
                continue
            start = i
            while start > 0 and parts[start - 1].role in arrays and not parts[start - 1].length:
                start -= 1
            group = parts[start:i] or [each for each in parts[i + 1:i + 2] if each.role in arrays]
            if group:
                part.role, part.partner, group[0].partner = Role.LENGTH, group[0].name, part.name
                for follower in group[1:]:
                    follower.length = f"{{{part.name}}}"
        for part in parts:
            if part.role in arrays and not part.partner and not part.length:
                raise Unbindable(f"the length of `{part.name}` is not in LENGTHS")
        return parts

    def note_input(self, name: str) -> None:
        if name not in self.inputs:
            self.inputs[name] = self.read_parts(name, self.headers.structs[name].fields, True)

    def note_view(self, name: str) -> None:
        struct, parts = self.headers.structs[name], []
        for field in struct.fields:
            part = Part(**vars(field))
            if not self.is_plain(field.type.name) or field.type.name in ("void", "char"):
                raise Unbindable(f"`{name}.{field.name}` holds pointers")
            if field.type.pointers:
                part.role = Role.ARRAY
                part.length = LENGTHS.get(f"{name}.{field.name}", "")
                if not part.length and not struct.find("count"):
                    raise Unbindable(f"the length of `{name}.{field.name}` is not in LENGTHS")
                part.length = part.length or "{count}"
            parts.append(part)
        self.views[name] = parts

    def span_item(self, name: str) -> Type | None:
        """What a view is a list of, if that is all that it is."""
        parts = self.views.get(name, [])
        return parts[0].type if [part.name for part in parts] == ["items", "count"] else None
