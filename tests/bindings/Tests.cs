// Each convention of the safe layer, once. It keeps to C# 7, which Mono's own compiler takes.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Tiltyard;
using Tiltyard.Raw;

static class Tests
{
    static readonly Vec2 Origin = new Vec2(0, 0);

    static void Main(string[] arguments)
    {
        const BindingFlags Hidden = BindingFlags.Static | BindingFlags.NonPublic;
        if (arguments[0] == "guide")
        {
            foreach (string program in new[] { "Pickup", "Arrow", "March", "Detour" })
                Type.GetType(program).GetMethod("Main", Hidden).Invoke(null, null);
        }
        else if (arguments[0] == "layouts")
        {
            PrintLayouts();
        }
        else
        {
            foreach (MethodInfo test in typeof(Tests).GetMethods(BindingFlags.Static | BindingFlags.Public))
                test.Invoke(null, null);
        }
    }

    // As assertions for a C compiler.
    static void PrintLayouts()
    {
        foreach (Type type in typeof(Ty).Assembly.GetTypes())
        {
            string name = type.GetCustomAttribute<NativeNameAttribute>()?.Name;
            if (name == null)
                continue;
            Console.WriteLine($"_Static_assert(sizeof({name}) == {Marshal.SizeOf(type)}, \"\");");
            foreach (FieldInfo field in type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic))
            {
                string member = Regex.Replace(field.Name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
                Console.WriteLine($"_Static_assert(offsetof({name}, {member}) == {Marshal.OffsetOf(type, field.Name)}, \"\");");
            }
        }
    }

    static void Equal<T>(T actual, T expected)
    {
        if (!Equals(actual, expected))
            throw new Exception($"got {actual}, expected {expected}");
    }

    static T Throws<T>(Action action) where T : Exception
    {
        try { action(); } catch (T error) { return error; }
        throw new Exception($"expected {typeof(T).Name}");
    }

    static Crowd Row(int count, GroundMap map = null, bool parallel = false)
    {
        var crowd = new Crowd(count, map: map, parallel: parallel);
        for (int i = 0; i < count; i++)
            crowd.Add(new UnitDef { Position = new Vec2(1 + i, 1), Team = i % 2, Tag = -1 });
        return crowd;
    }

    public static void ErrorsCarryTheLibrarysMessage()
    {
        var error = Throws<TiltyardException>(() => new Crowd(capacity: -1));
        Equal(error.Code, ErrorCode.Argument);
        Equal(error.Message.Contains("capacity"), true);
        Equal(Throws<TiltyardException>(() => new Company(null)).Message, "a company needs a crowd");
        Equal(Throws<TiltyardException>(() => new Formation { Box = { Depth = 0 } }.Count()).Message.Contains("box.depth"), true);
        Equal(Throws<TiltyardException>(() => Row(3).NearestEnemies(1, new FoundUnit[2])).Message.Contains("too short"), true);
        using (Crowd crowd = Row(1))
        {
            Equal(Throws<TiltyardException>(() => crowd.Add(new UnitDef())).Code, ErrorCode.Full);
            Equal(crowd.TryGet(default(Handle), out _), false);
        }
        Equal(new Projectile().TryAim(new Vec3(900, 0, 0), 5, Arc.Low, out _), false);
        Throws<TiltyardException>(() => new Projectile().TryAim(default(Vec3), float.NaN, Arc.Low, out _));
    }

    public static void DisposalReachesDependentsAndViews()
    {
        var map = new GroundMap(8, 8);
        Crowd crowd = Row(2, map);
        var company = new Company(crowd);
        View<float> x = crowd.Units().X;
        map.Dispose();
        Equal(Throws<ObjectDisposedException>(() => company.Step(0)).Message.Contains("with its Crowd"), true);
        Throws<ObjectDisposedException>(() => crowd.Step(0));
        Throws<ObjectDisposedException>(() => x.Sum());
        Throws<ObjectDisposedException>(() => x.AsSpan());
        Throws<ObjectDisposedException>(() => new Company(crowd));
        Throws<ObjectDisposedException>(() => Company.OrderTogether(new[] { company }, default(Frame)));
        Throws<ObjectDisposedException>(() => new Projectile().TraceAmong(new Targets { Crowd = crowd }));
        company.Dispose();
        crowd.Dispose();
    }

    public static void ViewsKeepForgottenObjectsAlive()
    {
        View<float> x = new Func<View<float>>(() => Row(3, new GroundMap(8, 8)).Units().X)();
        new Action(() => new Company(Row(3, new GroundMap(8, 8))))();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Equal(x.Sum(), 6f);
        Throws<ArgumentOutOfRangeException>(() => Equal(x[3], 0f));
    }

    public static void StaleViewsThrow()
    {
        using (var map = new GroundMap(8, 8, obstacleCapacity: 1))
        using (Crowd crowd = Row(3, map))
        {
            CrowdView units = crowd.Units();
            View<UnitEvent> events = crowd.Events();
            foreach (Handle unit in units.Handles)
                crowd.Send(unit, new Vec2(4, 4));
            Throws<InvalidOperationException>(() => { foreach (Handle unit in units.Handles) crowd.Remove(unit); });
            Throws<InvalidOperationException>(() => Equal(units.Count, 3));
            Equal((crowd.Units().Count, events.Count), (2, 0));
            crowd.Step(0.1f);
            Throws<InvalidOperationException>(() => Equal(events.Count, 0));
            map.AddObstacle(new Obstacle(new Vec2(6, 6), radius: 1));
            Throws<InvalidOperationException>(() => { foreach (Handle each in map.Obstacles()) map.Remove(each); });
        }
    }

    public static void WhatIsLeftOutTakesItsDefault()
    {
        var place = new Vec2(3, 4);
        Equal((new Trigger { Radius = 1 }.Layers, new Trigger().Mask), (1u, uint.MaxValue));
        Equal((new Obstacle(place, radius: 1).To, new Obstacle { From = place }.To), (place, place));
        Equal((new Obstacle(place, Origin).To, new Obstacle { To = Origin, From = place }.To), (Origin, Origin));
        Equal(new Formation { Box = new BoxShape(4) }.Count(), 20);
        Equal(new Formation { Shape = Shape.Radial, Radial = new RadialShape { Amount = 9 } }.Count(), 9);
        Equal(new Company(Row(1), frame: new Frame(place)).Inspect().Frame, new Frame(place, new Vec2(0, -1)));
    }

#if NET
    public static void JsonWithFieldsKeepsValues()
    {
        var options = new System.Text.Json.JsonSerializerOptions { IncludeFields = true };
        var state = (new Handle(1, 2), new Vec2(3, 4), Rng.Seeded(1), new Clock());
        string json = System.Text.Json.JsonSerializer.Serialize(state, options);
        Equal(System.Text.Json.JsonSerializer.Deserialize(json, state.GetType(), options), state);
    }
#endif

    public static void ShortArraysAreRefused()
    {
        using (var map = new GroundMap(4, 4))
        using (Crowd crowd = Row(2))
        {
            Throws<ArgumentException>(() => map.SetCells(new CellBox(0, 0, 4, 4), new byte[15]));
            Throws<ArgumentException>(() => map.SetCells(new CellBox(0, 0, 3, 3), new byte[16]));
            Throws<TiltyardException>(() => map.SetCells(new CellBox(0, 0, 4, 4), new byte[0]));
            Throws<ArgumentException>(() => new Company(crowd).FormRoles(new Vec2[2], new byte[1]));
            Throws<ArgumentException>(() => new Projectile().TraceAmong(new Targets { Crowd = crowd, Heights = new float[1] }));
            Throws<ArgumentException>(() => Ty.Assign(new AssignmentProblem { Units = new Vec2[2] }, new int[1]));
            Equal(map.Cells().Heights.Count, 0);
        }
    }

    public static void StructsCrossWhole()
    {
        using (Crowd crowd = Row(3))
        {
            Handle first = crowd.Nearest(Origin, float.PositiveInfinity).Unit;
            crowd.Hold(first, true);
            Equal(crowd.Get(first).Holding, true);
            Equal(crowd.Get(first).Tag, -1);
            var found = new FoundUnit[3];
            Equal(crowd.Within(new Vec2(0, 1), 9, new UnitFilter(UnitSide.Friends, 0, first), found), 1);
            Equal(found[0].Distance, 3f);
        }
        var formation = new Formation { Shape = Shape.Path, Spread = 1, Path = { Amount = 3, Ranks = 1, Scale = 1 } };
        formation.Path.Path.Count = 2;
        formation.Path.Path.Points[0] = Origin;
        formation.Path.Path.Points[1] = new Vec2(4, 0);
        Equal(formation.Slots()[1], new Vec2(2, 0));
        Throws<ArgumentOutOfRangeException>(() => formation.Path.Path.Points[Ty.PathLimit] = Origin);
        using (var animator = new ClipAnimator(new[] { new Clip { Length = 1 }, new Clip { Length = 1, Loop = true } }))
        {
            animator.Play(0, 1, 0);
            animator.Step(1.25f);
            Equal(animator.Blend(0).Samples[0], new ClipSample(1, 0.25f, 1));
        }
        var clock = new Clock();
        Equal(clock.Advance(0.025) + clock.Advance(0.025), 3);
        Rng random = Rng.Seeded(1);
        Equal(random.Bits() == random.Bits(), false);
        Equal(Ty.ShapeName(Shape.Wedge), "wedge");
    }

    public static void RoutesAreCopiesAndAnswersAreViews()
    {
        using (var map = new GroundMap(8, 8))
        using (var solver = new Assignment())
        using (var loaded = new Assignment())
        {
            Route route = map.Route(new Vec2(1, 1), new Vec2(4, 5), 0.3f);
            map.Route(new Vec2(2, 2), new Vec2(7, 7), 0.3f);
            Equal((route.Length, route.Points[1], route.Widths.Length), (5f, new Vec2(4, 5), 1));
            Vec2[] points = { Origin, new Vec2(5, 0) };
            solver.Begin(new AssignmentProblem { Units = points, Slots = Enumerable.Reverse(points).ToArray() });
            Equal(solver.Advance(long.MaxValue), AssignmentStage.Done);
            loaded.Load(solver.Save());
            Equal(string.Join(" ", loaded.Slots()), "1 0");
        }
    }

    public static void ThreadsChangeNoResultAndStepsMakeNoGarbage()
    {
        using (Crowd alone = Row(9000))
        using (Crowd shared = Row(9000, parallel: true))
        {
            foreach (Crowd crowd in new[] { alone, shared })
            {
                foreach (Handle unit in crowd.Units().Handles.ToArray())
                    crowd.Send(unit, Origin);
                crowd.Step(0.1f);
            }
            Equal(shared.Hash(), alone.Hash());
            long garbage = 0;
            for (int round = 0; round < 2; round++)
            {
                long before = GC.GetAllocatedBytesForCurrentThread();
                alone.Step(0.1f);
                foreach (float x in alone.Units().X)
                    garbage += (long)x;
                garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            }
            Equal(garbage, 0L);
        }
    }

    public static void FacingsTurnEachEnginesModels()
    {
        Equal(new Vec2(0, -1).UnityYaw, 0f);
        Equal(Math.Round(new Vec2(1, 0).UnityYaw), 90.0);
        Equal(new Vec2(1, 0).Yaw, -Ty.Pi / 2);
    }
}
