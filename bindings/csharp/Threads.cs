using System;
using System.Runtime.InteropServices;
using System.Threading.Tasks;
using Tiltyard.Raw;

namespace Tiltyard;

/// <summary>Runs the library's tasks on the thread pool.</summary>
internal static unsafe class Threads
{
    private static readonly ParallelFor Callback = Run;

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate void ParallelFor(IntPtr context, IntPtr task, IntPtr job, int count);

    public static ty_parallel Pool => new() { parallel_for = (void*)Marshal.GetFunctionPointerForDelegate(Callback) };

    [MonoPInvokeCallback]
    private static void Run(IntPtr context, IntPtr task, IntPtr job, int count) =>
        Parallel.For(0, count, index => ((delegate* unmanaged[Cdecl]<IntPtr, int, void>)task)(job, index));

    /// <summary>Unity's IL2CPP knows a callback by an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    private sealed class MonoPInvokeCallbackAttribute : Attribute { }
}
