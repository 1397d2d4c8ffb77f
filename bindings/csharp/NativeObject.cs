using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;

namespace Tiltyard;

/// <summary>One of the library's objects. Any use after Dispose throws.</summary>
public abstract class NativeObject : IDisposable
{
    private readonly List<NativeObject> parents = new();
    private readonly List<NativeObject> dependents = new();
    private readonly List<ViewSource> sources = new();
    private IntPtr address;
    private string fate = "It has been disposed.";
    private bool isLent;

    private protected NativeObject() { }

    ~NativeObject() => Release();

    public bool IsDisposed => address == IntPtr.Zero;

    /// <summary>Its address, for the functions of <see cref="Raw.Native"/>.</summary>
    public IntPtr Address
    {
        get
        {
            RequireAlive();
            return address;
        }
    }

    /// <summary>
    /// Frees it, and first all that was made on it: a map's crowds, and a crowd's companies.
    /// </summary>
    public void Dispose()
    {
        Release();
        GC.SuppressFinalize(this);
    }

    internal void RequireAlive()
    {
        if (IsDisposed)
        {
            ThrowDisposed();
        }
    }

    /// <summary>A span does not keep its object alive, so from now on only Dispose frees it.</summary>
    [SuppressMessage("Usage", "CA1816", Justification = "A leak is safer than a dangling span.")]
    internal void Lend()
    {
        if (!isLent)
        {
            isLent = true;
            GC.SuppressFinalize(this);
            parents.ForEach(parent => parent.Lend());
        }
    }

    private protected void Adopt(IntPtr made, params NativeObject?[] madeOn)
    {
        address = made;
        foreach (NativeObject? parent in madeOn)
        {
            if (parent != null)
            {
                parents.Add(parent);
                lock (parent.dependents)
                {
                    parent.dependents.Add(this);
                }
            }
        }
    }

    private protected ViewSource AddSource(string method)
    {
        var source = new ViewSource(this, method);
        sources.Add(source);
        return source;
    }

    private protected abstract void Destroy(IntPtr pointer);

    private void ThrowDisposed() => throw new ObjectDisposedException(GetType().Name, fate);

    private void Release()
    {
        if (IsDisposed)
        {
            return;
        }
        foreach (NativeObject dependent in dependents.ToArray())
        {
            dependent.fate = $"It was disposed with its {GetType().Name}.";
            dependent.Dispose();
        }
        foreach (NativeObject parent in parents)
        {
            lock (parent.dependents)
            {
                parent.dependents.Remove(this);
            }
        }
        sources.ForEach(source => source.End());
        Destroy(address);
        address = IntPtr.Zero;
    }
}
