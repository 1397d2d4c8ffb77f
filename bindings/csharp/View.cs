using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Tiltyard;

/// <summary>
/// An array in an object's own memory: nothing is copied. It is current until the time that its
/// method states. It throws after that, and once the object is disposed.
/// </summary>
public readonly unsafe struct View<T> : IReadOnlyList<T> where T : unmanaged
{
    private readonly Lease lease;
    private readonly T* items;
    private readonly int count;

    internal View(Lease lease, T* items, int count)
    {
        this.lease = lease;
        this.items = items;
        this.count = items == null || count < 0 ? 0 : count;
    }

    public int Count => lease.Read(count);

    public T this[int index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            Check.Index(index, Count);
            T item = items[index];
            lease.KeepAlive();
            return item;
        }
    }

    /// <summary>
    /// The same memory as a span, for calls that take one. A span cannot see that its object has
    /// changed or been disposed, so be done with it before that.
    /// </summary>
    public ReadOnlySpan<T> AsSpan()
    {
        lease.Lend();
        return new ReadOnlySpan<T>(items, Count);
    }

    public void CopyTo(Span<T> destination)
    {
        new ReadOnlySpan<T>(items, Count).CopyTo(destination);
        lease.KeepAlive();
    }

    public T[] ToArray()
    {
        var copy = new T[Count];
        CopyTo(copy);
        return copy;
    }

    public Enumerator GetEnumerator() => new(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly View<T> view;
        private int index;

        internal Enumerator(View<T> view) => (this.view, index) = (view, -1);

        public readonly T Current => view[index];

        readonly object IEnumerator.Current => Current;

        public bool MoveNext() => ++index < view.Count;

        public void Reset() => index = -1;

        public readonly void Dispose() { }
    }
}
