using System;
using System.Runtime.CompilerServices;

namespace Tiltyard;

/// <summary>One of an object's methods that give views, and how often those have turned stale.</summary>
internal sealed class ViewSource(NativeObject owner, string method)
{
    public NativeObject Owner => owner;

    public int Version { get; private set; }

    public void End() => Version++;

    public void ThrowStale()
    {
        owner.RequireAlive();
        throw new InvalidOperationException(
            $"The {owner.GetType().Name} has changed since {method}() gave this view. " +
            "Ask for it again, or copy it with ToArray() before the change.");
    }
}

/// <summary>A view's right to read. It keeps the object alive.</summary>
internal readonly struct Lease(ViewSource source)
{
    private readonly ViewSource? source = source;
    private readonly int version = source.Version;

    /// <summary>The value, unless the view is stale.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Read<T>(T value)
    {
        if (source != null && source.Version != version)
        {
            source.ThrowStale();
        }
        return value;
    }

    public void Lend() => source?.Owner.Lend();

    public void KeepAlive() => GC.KeepAlive(source);
}
