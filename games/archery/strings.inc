// The archery game.
#include "art/strings.h"

STRING(ARCHERY, "Archery", "射箭")
STRING(ARCHERY_SUMMARY, "Read the wind and find the gold.", "看准风向，箭中靶心。")
STRING(ARCHERY_CLASSIC_SUMMARY, "Each arrow has a new wind. Make your best run of ten.", "每支箭的风都不同，连续十箭的最高分就是纪录。")
STRING(ARCHERY_OLYMPIC, "Olympic", "奥运")
STRING(ARCHERY_OLYMPIC_SUMMARY, "Three ends at 70 m, with gusts and an arm that tires.", "70 米射三组，要算准阵风，稳住手臂。")
STRING(ARCHERY_FAIR, "Fair", "游园会")
STRING(ARCHERY_FAIR_SUMMARY, "A minute of moving targets. Distance and streaks pay.", "一分钟移动靶，靶越远、连中越多，得分越高。")
STRING(ARCHERY_RING_POINTS, "%.0f points", "%.0f 环")
STRING(ARCHERY_ONE_RING_POINT, "%.0f point", "%.0f 环")

STRING(ARCHERY_GOAL_BY_TURNS, "%d arrows each, by turns, in the same winds.", "每人 %d 支箭，轮流射，风都一样。")
STRING(ARCHERY_GOAL_AT_ONCE, "All at once. Hold to draw, and let go to shoot.", "大家同时射。按住拉弓，松开放箭。")

// The panel.
STRING(ARCHERY_RING_SCORE, "Score", "环数")
STRING(ARCHERY_ARROWS, "Arrows", "箭数")
STRING(ARCHERY_LAST_TEN, "Last ten", "最近十箭")
STRING(ARCHERY_BEST_TEN, "Best ten", "最佳十箭")
STRING(ARCHERY_TIME, "Time", "时间")
STRING(ARCHERY_BONUS, "×%d", "×%d")
STRING(ARCHERY_METRES, "%.0f m", "%.0f 米")
STRING(ARCHERY_RIGHT, "→", "→")
STRING(ARCHERY_LEFT, "←", "←")
STRING(ARCHERY_UP, "↑", "↑")
STRING(ARCHERY_DOWN, "↓", "↓")
STRING(ARCHERY_WIND_LEVEL, "%s, level %d", "%s %d 级")
STRING(ARCHERY_WIND_SPEED, "%s, %.1f m/s", "%s %.1f 米/秒")
// In the order of wind_source_t.
STRING_LIST(ARCHERY_WINDS,
    TRANSLATED("Calm", "无风"),
    TRANSLATED("N wind", "北风"),
    TRANSLATED("NE wind", "东北风"),
    TRANSLATED("E wind", "东风"),
    TRANSLATED("SE wind", "东南风"),
    TRANSLATED("S wind", "南风"),
    TRANSLATED("SW wind", "西南风"),
    TRANSLATED("W wind", "西风"),
    TRANSLATED("NW wind", "西北风"))

// What happened. The misses are in the order of archery_miss_t.
STRING_LIST(ARCHERY_MISSES,
    TRANSLATED("Miss", "脱靶"),
    TRANSLATED("Missed high", "脱靶：偏高"),
    TRANSLATED("Missed low", "脱靶：偏低"),
    TRANSLATED("Missed left", "脱靶：偏左"),
    TRANSLATED("Missed right", "脱靶：偏右"))
STRING(ARCHERY_PLAYER_SCORES, "P%d +%d", "%d 号 +%d")
STRING(ARCHERY_BULLSEYE, "Bullseye!", "正中靶心！")
STRING(ARCHERY_STEPS_BACK, "Target moves to %.0f m", "箭靶后移到 %.0f 米")
STRING(ARCHERY_COMES_HOME, "Target returns to %.0f m", "箭靶回到 %.0f 米")
STRING(ARCHERY_END, "End", "组")
STRING(ARCHERY_END_DONE, "End %d scores %d", "第 %d 组：%d 环")
STRING(ARCHERY_RUN_MEDAL, "%s: %d in ten arrows", "%s：十箭 %d 分")

// What to do.
STRING(ARCHERY_PRESS_NOCK, "Press %s to nock an arrow", "按 %s 搭箭")
STRING(ARCHERY_TEACH_HOLD, "Hold %s to draw and aim. Let go to shoot.", "按住 %s 拉弓瞄准，松开放箭。")
STRING(ARCHERY_TEACH_TOGGLE, "Press %s to draw, and again to shoot.", "按 %s 拉弓，再按一次放箭。")
STRING(ARCHERY_TEACH_STICK, "Aim with a stick. Hold %s to draw, and let go to shoot.", "用摇杆瞄准。按住 %s 拉弓，松开放箭。")
STRING(ARCHERY_TEACH_TOUCH, "You aim above your finger. Press, drag, and lift to shoot.", "准星在手指上方。按住拖动，松手放箭。")
STRING(ARCHERY_TEACH_LET_DOWN, "%s lets the string down without a shot.", "按 %s 可以收弓不射。")
STRING(ARCHERY_TEACH_SECOND_FINGER, "A second finger lets the string down.", "再点一根手指可以收弓不射。")
STRING(ARCHERY_TEACH_LINE, "In the close-up, the line shows how far the wind took your arrow.", "特写里的连线，就是风把箭吹偏的距离。")
STRING(ARCHERY_TEACH_STEADY, "Wait for the ring to close, then shoot.", "等圆圈收紧再放箭。")
STRING(ARCHERY_TEACH_TIRED, "Your arm is tiring. Let down and draw again.", "手臂累了，收弓再拉一次吧。")
STRING(ARCHERY_TEACH_LEAD, "Aim ahead of a moving target: the farther, the more.", "瞄在移动靶的前方，靶越远提前量越大。")
// In the order of wind_source_t.
STRING_LIST(ARCHERY_AIM_OFF,
    TRANSLATED("No wind: aim at the centre.", "没有风，直接瞄准靶心。"),
    TRANSLATED("The wind blows down: aim high.", "风向下吹，瞄高一些。"),
    TRANSLATED("The wind blows down and left: aim high and right.", "风向左下吹，往右上瞄。"),
    TRANSLATED("The wind blows left: aim right.", "风向左吹，往右瞄。"),
    TRANSLATED("The wind blows up and left: aim low and right.", "风向左上吹，往右下瞄。"),
    TRANSLATED("The wind blows up: aim low.", "风向上吹，瞄低一些。"),
    TRANSLATED("The wind blows up and right: aim low and left.", "风向右上吹，往左下瞄。"),
    TRANSLATED("The wind blows right: aim left.", "风向右吹，往左瞄。"),
    TRANSLATED("The wind blows down and right: aim high and left.", "风向右下吹，往左上瞄。"))

// Results.
STRING(ARCHERY_INNER_MARK, "X", "X")
STRING(ARCHERY_MISS_MARK, "M", "M")
STRING(ARCHERY_SCORECARD, "Scorecard", "记分卡")
STRING(ARCHERY_ARROWS_FROM, "Arrows %d to %d", "第 %d 至 %d 箭")
STRING(ARCHERY_HITS, "Hits", "命中")
STRING(ARCHERY_BULLSEYES, "Bullseyes", "靶心")
STRING(ARCHERY_INNER_TENS, "Inner tens", "内十环")
STRING(ARCHERY_GOLDEN_HITS, "Golden targets", "金靶")
STRING(ARCHERY_GROUP, "Spread", "散布")
STRING(ARCHERY_CENTIMETRES, "%.0f cm", "%.0f 厘米")

// Actions and options.
STRING(AIM_WITHOUT_HOLDING, "Aim without holding", "瞄准时无需按住")
STRING(NOCK_BY_ITSELF, "Nock arrows automatically", "自动搭箭")
STRING(ACTION_NOCK, "Nock", "搭箭")
STRING(ACTION_DRAW, "Draw and shoot", "拉弓放箭")
STRING(ACTION_LET_DOWN, "Let down", "收弓")
