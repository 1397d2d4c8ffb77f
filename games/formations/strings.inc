// The formations game.
#include "art/strings.h"

STRING(FORMATIONS, "Formations", "列阵")
STRING(FORMATIONS_SUMMARY, "Command 25 soldiers, or 100,000.", "从二十五人到十万大军，听你号令。")
STRING(PARADE, "Parade", "阅兵")
STRING(PARADE_SUMMARY, "Set any shape, and the company walks into it.", "随意设定阵形，看士兵们各就各位。")
STRING(DRILL, "Drill", "操练")
STRING(DRILL_SUMMARY, "Re-form in time for gates, bridges and volleys.", "及时变阵，闯过寨门、桥梁和箭雨。")

// In the order of ty_shape.
STRING_LIST(SHAPES,
    TRANSLATED("Box", "方阵"),
    TRANSLATED("Ring", "环阵"),
    TRANSLATED("Wedge", "楔形"),
    TRANSLATED("Line", "横队"),
    TRANSLATED("Arc", "弧形"),
    TRANSLATED("Disc", "圆盘"),
    TRANSLATED("Path", "手绘"),
    TRANSLATED("Text", "文字"))

// In the order of the fields of shape_values.
STRING_LIST(SHAPE_VALUES,
    TRANSLATED("Width", "宽度"),
    TRANSLATED("Depth", "纵深"),
    TRANSLATED("Hollow", "空心"),
    TRANSLATED("Stagger", "错位"),
    TRANSLATED("Soldiers", "人数"),
    TRANSLATED("Radius", "半径"),
    TRANSLATED("Growth", "半径递增"),
    TRANSLATED("Turns", "圈数"),
    TRANSLATED("Rings", "环数"),
    TRANSLATED("Ring gap", "环距"),
    TRANSLATED("Ranks", "排数"),
    TRANSLATED("Slant", "斜度"),
    TRANSLATED("Angle", "弧度"),
    TRANSLATED("Hole", "中空"),
    TRANSLATED("Scale", "缩放"),
    TRANSLATED("Noise", "散乱"),
    TRANSLATED("Spread", "间距"),
    TRANSLATED("Offset X", "左右偏移"),
    TRANSLATED("Offset Z", "前后偏移"))

// In the order of preset.
STRING_LIST(PRESETS,
    TRANSLATED("Phalanx", "密集方阵"),
    TRANSLATED("Staggered", "交错队列"),
    TRANSLATED("Hollow square", "空心方阵"),
    TRANSLATED("Rabble", "乌合之众"),
    TRANSLATED("Three rings", "三重圆环"),
    TRANSLATED("Spiral", "螺旋阵"),
    TRANSLATED("Star", "五角星"),
    TRANSLATED("Arrowhead", "锋矢阵"),
    TRANSLATED("Crescent", "偃月阵"),
    TRANSLATED("1,000", "一千人"),
    TRANSLATED("10,000", "一万人"),
    TRANSLATED("100,000", "十万大军"))

// In the order of wall_layout.
STRING_LIST(WALLS,
    TRANSLATED("None", "无"),
    TRANSLATED("A gate", "一道门"),
    TRANSLATED("Two gates", "两道门"),
    TRANSLATED("A pocket", "口袋墙"))

// In the order of panel_tab.
STRING_LIST(TABS,
    TRANSLATED("Shape", "阵形"),
    TRANSLATED("Presets", "预设"),
    TRANSLATED("Command", "指挥"),
            TRANSLATED("Field", "场地"))

// In the order of ground_layout.
STRING_LIST(GROUNDS,
            TRANSLATED("Open field", "平原"),
            TRANSLATED("River", "河流"),
            TRANSLATED("Wood", "树林"),
            TRANSLATED("Town", "城镇"))

STRING(PARADE_QUEUE, "Queue orders", "依次执行命令")
STRING(PARADE_QUEUE_FULL, "They cannot remember any more orders.", "命令太多，士兵记不住了。")
STRING(PARADE_CUT_OFF, "There is no way there. They go as near as they can.", "无路可达，队伍会尽量靠近。")
STRING(PARADE_GROUND, "Ground", "地形")
STRING(PARADE_PAINT, "Paint walls", "画围墙")
STRING(PARADE_RUB, "Rub out", "擦除")
STRING(PARADE_OUT_OF_WALLS, "No stakes are left. Rub out some walls first.", "木桩用完了，请先擦除一些围墙。")
STRING(PARADE_WORDS, "Words", "文字")
STRING(PARADE_DRAW, "Draw a line", "画一条线")
STRING(PARADE_IN_PLACE, "%s of %s in place", "已就位 %s / %s")
STRING(PARADE_MARCHING, "%s on the march", "%s 人行军中")
STRING(PARADE_TOO_TIGHT, "Too tight: they stand as near as they can.", "太挤了，士兵只能尽量靠近站位。")
STRING(PARADE_SLOWED, "So many are walking that time runs at %d×.", "行进人数太多，当前为 %d 倍速。")
STRING(PARADE_TOO_MANY, "A company holds at most %s soldiers.", "每支队伍最多 %s 人。")
STRING(PARADE_TOO_FAR, "That would reach past the edge of the world.", "这个阵形超出了场地边界。")
STRING(PARADE_NO_GLYPH, "This device has no font for one of those characters.", "此设备没有能显示其中某个字符的字体。")
STRING(PARADE_PICTURE, "Use a picture…", "使用图片…")
STRING(PICTURE_UNREADABLE, "That file could not be opened.", "无法打开这个文件。")
STRING(PICTURE_NOT_PNG, "Soldiers form PNG pictures. Save it as a PNG, and try again.", "士兵只能排出 PNG 图片，请另存为 PNG 后再试。")
STRING(PICTURE_DAMAGED, "That picture is damaged or cut short.", "这张图片已损坏或不完整。")
STRING(PICTURE_TOO_LARGE, "That picture is too large. Shrink it to 4,096 × 4,096 or less.", "这张图片太大，请缩小到 4096 × 4096 以内。")
STRING(PICTURE_BLANK, "Nothing in that picture stands out from its background.", "这张图片里没有能与背景区分开的图形。")
STRING(PARADE_FOLLOW, "Follow", "跟随")
STRING(PARADE_LINES, "Show who goes where", "显示每人的去向")
STRING(PARADE_IN_ORDER, "Plain index order", "按编号顺序就位")
STRING(PARADE_SECOND, "Second company", "第二支队伍")
STRING(PARADE_WALLS, "Walls", "围墙")
STRING(PARADE_BLOCKED, "Something stands on some slots.", "有些站位被挡住了。")
STRING_LIST(COMPANIES,
    TRANSLATED("Blue", "蓝队"),
    TRANSLATED("Crimson", "红队"))
STRING(PARADE_CROSS, "Trade places", "互换位置")
STRING(PARADE_EXPORT, "Export", "导出")
STRING(PARADE_SAVED, "Saved %s", "已保存 %s")
STRING(PARADE_NOT_SAVED, "Could not save. The disk may be full, or locked.", "无法保存，磁盘可能已满或不可写。")

// Each prompt comes for the keyboard and mouse, the gamepad and touch, in the order of device.
STRING_LIST(TEACH_VALUE,
    TRANSLATED("Drag a slider, or press %s", "拖动滑块变阵，或按 %s 键操作"),
    TRANSLATED("Press %s, then move a slider, and watch them re-form.", "按 %s 后调整滑块，看队伍变阵。"),
    TRANSLATED("Drag a slider, and watch them re-form.", "拖动滑块，看队伍变阵。"))
STRING_LIST(TEACH_ORDER,
    TRANSLATED("%s to march there. Drag for facing and width. Shift queues.", "在场地上按 %s 下令前往，拖动可设定朝向和宽度，按住 Shift 可追加命令。"),
    TRANSLATED("Pan, then %s marches to the ring. Hold it and pan for facing and width.", "平移视角后按 %s 前往圆环处，按住并平移可设定朝向和宽度。"),
    TRANSLATED("Tap the field to march there. Hold, then drag, to set facing and width.", "轻点场地下令前往，长按后拖动可设定朝向和宽度。"))
STRING_LIST(TEACH_DRAW,
    TRANSLATED("Drag on the field to draw a line.", "在场地上拖动，画一条线。"),
    TRANSLATED("Hold %s and pan the view to draw a line.", "按住 %s 并平移视角来画线。"),
    TRANSLATED("Draw a line on the field with a finger.", "用手指在场地上画一条线。"))
STRING_LIST(TEACH_PAINT,
            TRANSLATED("Drag to paint a wall. %s still gives orders.", "拖动即可画出围墙，%s 仍可下令。"),
            TRANSLATED("Hold %s and pan the view to paint a wall.", "按住 %s 并平移视角来画围墙。"),
            TRANSLATED("Drag to paint a wall. Tap Paint walls again to stop.", "拖动即可画出围墙，再点“画围墙”结束。"))
STRING_LIST(TEACH_RUB,
            TRANSLATED("Drag over a wall to rub it out. %s still gives orders.", "在围墙上拖动即可擦除，%s 仍可下令。"),
            TRANSLATED("Hold %s and pan the ring over a wall to rub it out.", "按住 %s 并把圆环移到围墙上来擦除。"),
            TRANSLATED("Drag over a wall to rub it out. Tap Rub out again to stop.", "在围墙上拖动即可擦除，再点“擦除”结束。"))
STRING_LIST(TEACH_CAMERA,
    TRANSLATED("Drag to orbit, drag with Shift to pan, and scroll to zoom. %s follows the company again.", "拖动旋转视角，按住 Shift 拖动平移，滚轮缩放。按 %s 重新跟随队伍。"),
    TRANSLATED("The sticks pan and orbit, and the triggers zoom. %s follows the company again.", "摇杆平移和旋转视角，扳机键缩放。按 %s 重新跟随队伍。"),
    TRANSLATED("Drag to pan. Pinch to zoom, and twist to orbit.", "拖动平移，双指捏合缩放、旋转视角。"))
STRING(TEACH_PRESETS, "Now try the presets. The last has 100,000 soldiers.", "试试预设吧，最后一个有十万大军。")

// In the order of drill_stance.
STRING_LIST(STANCES,
    TRANSLATED("Box", "方阵"),
    TRANSLATED("Column", "纵队"),
    TRANSLATED("Line", "横队"),
    TRANSLATED("Ring", "环阵"),
    TRANSLATED("Split", "分兵"),
    TRANSLATED("Wedge", "楔形"))

// The courses' titles, then their lessons, in order.
STRING_LIST(COURSES,
    TRANSLATED("The Gates", "寨门"),
    TRANSLATED("Under Fire", "箭雨"),
    TRANSLATED("River Crossing", "渡河"),
    TRANSLATED("Bullseye", "靶心"),
    TRANSLATED("Two Ways", "兵分两路"),
    TRANSLATED("Spearhead", "锋矢"),
    TRANSLATED("Moving Target", "随机应变"),
    TRANSLATED("The Gauntlet", "过关斩将"))
STRING_LIST(LESSONS,
    TRANSLATED("A column fits a narrow gate, but only a box beats a falling portcullis.", "纵队能过窄门，方阵才赶得上落下的闸门。"),
    TRANSLATED("Arrows land on the red marks. A line fits between them.", "箭会落在红色区域，横队正好能从中间穿过。"),
    TRANSLATED("Hold your shape until the last soldier is off the bridge.", "最后一名士兵下桥之前，不要变阵。"),
    TRANSLATED("When they aim for your middle, leave it empty.", "敌人瞄准阵心时，就把中间空出来。"),
    TRANSLATED("Two narrow ways: split, and take both.", "两条窄路：分兵同时通过。"),
    TRANSLATED("Three volleys leave a triangle. Fill it with a wedge.", "三面箭雨留下三角空地，用楔形阵通过。"),
    TRANSLATED("Gates slide and bridges slant. Keep steering as you cross.", "门会滑动，桥是斜的，通过时要不断调整方向。"),
    TRANSLATED("Every hazard, in any order, with less warning.", "所有关卡随机出现，反应时间更短。"))

STRING(DRILL_KEYS, "%s %s steer, %s hurries for more points.", "%s %s 转向，按住 %s 急行军可得更高分。")
STRING(DRILL_KEYS_TOUCH, "Hold a finger on the field to steer. Hurry for more points.", "按住场地来转向，急行军可得更高分。")
STRING(DRILL_HURRY, "Hurry", "急行军")
STRING(DRILL_EACH, "%d points each", "每人 %d 分")
STRING(DRILL_CALL, "Form %s %s", "变阵：%s %s")
STRING(DRILL_STEER, "Steer until no dot is red", "调整方向，直到没有红点")
STRING(DRILL_PUSH_ON, "All clear: hold %s to hurry", "一切就绪，按住 %s 急行军")
STRING(DRILL_PUSH_ON_TOUCH, "All clear: tap Hurry", "一切就绪，点“急行军”")
STRING(DRILL_CLEAN, "Clean!", "漂亮！")
STRING(DRILL_FLAWLESS, "Not one lost!", "无一掉队！")
STRING(DRILL_HOME, "Through!", "成功通过！")
STRING(DRILL_ROUTED, "Routed", "全军覆没")
STRING(DRILL_THROUGH, "Soldiers through", "通过人数")
STRING(DRILL_WORTH, "Points each", "每人得分")
STRING(DRILL_TIME, "Time", "用时")
STRING(DRILL_SECONDS, "%.1f s", "%.1f 秒")

// Actions.
STRING(ACTION_PREVIOUS_FORMATION, "Previous formation", "上一个阵形")
STRING(ACTION_NEXT_FORMATION, "Next formation", "下一个阵形")
STRING(ACTION_BLOCK, "Form a box", "变为方阵")
STRING(ACTION_COLUMN, "Form a column", "变为纵队")
STRING(ACTION_LINE, "Form a line", "变为横队")
STRING(ACTION_RING, "Form a ring", "变为环阵")
STRING(ACTION_SPLIT, "Split in two", "分兵两路")
STRING(ACTION_WEDGE, "Form a wedge", "变为楔形")
