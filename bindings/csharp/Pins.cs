using System;
using System.Buffers;
using System.Collections.Generic;

namespace Tiltyard;

/// <summary>Holds the arrays and objects that a call's arguments point at, until it is disposed.</summary>
internal readonly unsafe ref struct Pins
{
    [ThreadStatic]
    private static List<(MemoryHandle Pin, NativeObject? Kept)>? ofThread;

    private readonly int start;

    private Pins(int start) => this.start = start;

    private static List<(MemoryHandle Pin, NativeObject? Kept)> Held => ofThread ??= new();

    public static Pins Begin() => new(Held.Count);

    public static T* Pin<T>(ReadOnlyMemory<T> items) where T : unmanaged
    {
        MemoryHandle pin = items.IsEmpty ? default : items.Pin();
        Held.Add((pin, null));
        return (T*)pin.Pointer;
    }

    public static IntPtr Keep(NativeObject? item)
    {
        Held.Add((default, item));
        return item?.Address ?? IntPtr.Zero;
    }

    public static IntPtr* KeepAll<T>(ReadOnlySpan<T> items) where T : NativeObject
    {
        var addresses = new IntPtr[items.Length];
        for (int i = 0; i < items.Length; i++)
        {
            addresses[i] = Keep(items[i]);
        }
        return Pin<IntPtr>(addresses);
    }

    public void Dispose()
    {
        for (int i = start; i < Held.Count; i++)
        {
            Held[i].Pin.Dispose();
        }
        Held.RemoveRange(start, Held.Count - start);
    }
}
