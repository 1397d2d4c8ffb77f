// Operators and axes for the small generated structs.
using System;

namespace Tiltyard;

public partial struct Handle : IEquatable<Handle>
{
    /// <summary>Whether it is the zero handle, which names nothing.</summary>
    public readonly bool IsNone => Generation == 0;

    public static bool operator ==(Handle a, Handle b) => a.Equals(b);

    public static bool operator !=(Handle a, Handle b) => !a.Equals(b);

    public readonly bool Equals(Handle other) => Index == other.Index && Generation == other.Generation;

    public override readonly bool Equals(object? obj) => obj is Handle other && Equals(other);

    public override readonly int GetHashCode() => HashCode.Combine(Index, Generation);

    public override readonly string ToString() => $"{Index}:{Generation}";
}

public partial struct Vec2
{
    /// <summary>For a facing: the turn about Y, in radians, of a Godot model, whose front is -Z.</summary>
    public readonly float Yaw => Ty.Atan2(-X, -Y);

    /// <summary>For a facing: the turn about Y, in degrees, of a Unity model, whose front is +Z.</summary>
    public readonly float UnityYaw => Ty.Atan2(X, -Y) * (180 / Ty.Pi);

    /// <summary>Stands in a field that has not been given a value.</summary>
    internal static Vec2 Unset => new(float.NaN, float.NaN);

    internal readonly bool IsUnset => float.IsNaN(X) && float.IsNaN(Y);

    public static Vec2 operator +(Vec2 a, Vec2 b) => a.Add(b);

    public static Vec2 operator -(Vec2 a, Vec2 b) => a.Sub(b);

    public static Vec2 operator -(Vec2 v) => v.Scale(-1);

    public static Vec2 operator *(Vec2 v, float factor) => v.Scale(factor);

    public static Vec2 operator *(float factor, Vec2 v) => v.Scale(factor);

    public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y})");
}

public partial struct Frame
{
    /// <summary>This frame, with the other's facing if its own was left out.</summary>
    internal readonly Frame Over(Frame other) => Facing is { X: 0, Y: 0 } ? new(Position, other.Facing) : this;
}

public partial struct Vec3
{
    public static Vec3 operator +(Vec3 a, Vec3 b) => a.Add(b);

    public static Vec3 operator -(Vec3 a, Vec3 b) => a.Sub(b);

    public static Vec3 operator -(Vec3 v) => v.Scale(-1);

    public static Vec3 operator *(Vec3 v, float factor) => v.Scale(factor);

    public static Vec3 operator *(float factor, Vec3 v) => v.Scale(factor);

    public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
}
