// main.c in C#. It runs twice and prints the second run, when all the code has been compiled.
using System;
using System.Runtime.InteropServices;
using Tiltyard;

static class Program
{
    const int Side = 100, Steps = 400, ThreadClock = 3;
    const float Spacing = 1.25f, Walk = 60;

    [DllImport("libc.so.6")]
    static extern int clock_gettime(int clock, long[] time);

    static long ThreadNanoseconds()
    {
        var time = new long[2];
        clock_gettime(ThreadClock, time);
        return time[0] * 1000000000 + time[1];
    }

    static void Frame(Crowd crowd, float[] drawn)
    {
        crowd.Step(1f / 60);
        CrowdView units = crowd.Units();
        ReadOnlySpan<float> x = units.X.AsSpan(), z = units.Z.AsSpan();
        for (int i = 0; i < x.Length; i++)
        {
            drawn[2 * i] = x[i];
            drawn[2 * i + 1] = z[i];
        }
    }

    static string Run(bool swap)
    {
        using (var crowd = new Crowd(Side * Side))
        {
            for (int i = 0; i < crowd.Capacity; i++)
            {
                var position = new Vec2(i % Side, i / Side) * Spacing;
                var walk = new Vec2(0, swap && i >= crowd.Capacity / 2 ? -Walk : Walk);
                crowd.Send(crowd.Add(new UnitDef { Position = position }), position + walk);
            }
            var drawn = new float[2 * crowd.Capacity];
            long start = ThreadNanoseconds(), before = GC.GetAllocatedBytesForCurrentThread();
            for (int step = 0; step < Steps; step++)
                Frame(crowd, drawn);
            long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            double time = (double)(ThreadNanoseconds() - start) / Steps / crowd.Capacity;
            return FormattableString.Invariant($"{time:0.0} {garbage / Steps} {crowd.Hash():x}");
        }
    }

    static void Main(string[] arguments)
    {
        Run(arguments[0] == "swap");
        Console.WriteLine(Run(arguments[0] == "swap"));
    }
}
