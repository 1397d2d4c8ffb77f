using System;

namespace Tiltyard.Raw;

/// <summary>Names the C struct whose layout this one has.</summary>
[AttributeUsage(AttributeTargets.Struct)]
public sealed class NativeNameAttribute : Attribute
{
    public NativeNameAttribute(string name) => Name = name;

    public string Name { get; }
}
