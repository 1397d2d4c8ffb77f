using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Tiltyard.Raw;

namespace Tiltyard;

/// <summary>The library refused a call. That call has changed nothing.</summary>
public sealed class TiltyardException : Exception
{
    public TiltyardException(ErrorCode code, string? message) : base(message) => Code = code;

    public ErrorCode Code { get; }
}

internal static class Check
{
    /// <summary>Whether the call succeeded. Throws for any error but the one excused.</summary>
    public static unsafe bool Status(ty_status status, ErrorCode excused = ErrorCode.Ok)
    {
        if (status.error != ErrorCode.Ok && status.error != excused)
        {
            throw new TiltyardException(status.error, Marshal.PtrToStringAnsi((IntPtr)status.message));
        }
        return status.error == ErrorCode.Ok;
    }

    /// <summary>An empty array goes to the library as null, which it refuses unless that has a meaning.</summary>
    public static void Length(int length, long needed, string name)
    {
        if (length > 0 && length < needed)
        {
            throw new ArgumentException($"It has {length} items, but needs {needed}.", name);
        }
    }

    public static void Exactly(int length, long needed, string name)
    {
        Length(length, needed, name);
        if (length > needed)
        {
            throw new ArgumentException($"It has {length} items, but needs only {needed}.", name);
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Index(int index, int count) => (uint)index < (uint)count ? index : OutOfRange(index, count);

    private static int OutOfRange(int index, int count) =>
        throw new ArgumentOutOfRangeException(nameof(index), $"There is no item {index} among {count}.");
}
