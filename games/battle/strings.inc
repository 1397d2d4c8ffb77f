// The battle's words.
#include "art/strings.h"

STRING(BATTLE, "Battle", "会战")
STRING(BATTLE_SUMMARY, "Lead spears, archers and horse in the grand mêlée.", "率领枪兵、弓手和骑兵，投入大混战。")
STRING(CAMPAIGN, "Campaign", "战役")
STRING(CAMPAIGN_SUMMARY, "Eight battles, from 200 soldiers to 20,000. Start here.", "八场战斗，从两百人到两万人。从这里开始。")
STRING(SKIRMISH, "Skirmish", "遭遇战")
STRING(SKIRMISH_SUMMARY, "Up to 100,000 soldiers, on new ground or your own map.", "最多十万人，战场随机生成，也可使用自己的地图。")
STRING(NEXT_BATTLE, "Next battle", "下一战")

STRING_LIST(BATTLES,
    TRANSLATED("The line", "横队"),
    TRANSLATED("The flank", "侧翼"),
    TRANSLATED("Volleys in the wind", "风中箭雨"),
    TRANSLATED("Horse", "骑兵"),
    TRANSLATED("The ford", "渡口"),
    TRANSLATED("The hill", "高地"),
    TRANSLATED("The ambush", "伏击"),
    TRANSLATED("The castle", "城堡"))
STRING_LIST(BRIEFINGS,
    TRANSLATED("Put crimson to flight. A line beats a column, since more of its spears can reach.", "击溃红方。横队能让更多长枪够到敌人，所以胜过纵队。"),
    TRANSLATED("Shields face one way. Let your centre hold the enemy, then strike his sides with the wings.", "盾牌只朝一个方向。中军拖住敌人，再用两翼攻他的侧面。"),
    TRANSLATED("Arrows carry further down the wind. Take your archers round to the left, and shoot from behind the marsh.", "顺风的箭射得更远。让弓手绕到左侧上风处，隔着沼泽放箭。"),
    TRANSLATED("Horse break on spear points. Hold with your own spears, and ride round onto archers and open flanks.", "骑兵冲不动枪尖。用枪兵顶住正面，骑兵绕去冲击弓手和侧翼。"),
    TRANSLATED("Wading is slow, and packs an army tight. Hold your bank of the ford, and shoot them in the water.", "涉水又慢又挤。守住己方的河岸，趁敌人半渡时放箭。"),
    TRANSLATED("Whoever stands higher strikes harder. Get over the crest, stand on the slope, and let them climb.", "居高临下，打得更狠。抢先翻过山脊，在坡上列阵，让敌人仰攻。"),
    TRANSLATED("A wood hides whoever stands in it. Wait in the trees, facing the road, and fall on the columns as they pass.", "树林能藏兵。面朝道路埋伏在林中，等敌军纵队经过时杀出。"),
    TRANSLATED("Meet their army on the ridge, with horse on its flanks. Then attack the gate with spears, and go in.", "在坡上迎战，用骑兵包抄两翼。随后派枪兵攻破城门，冲进城去。"))

// The skirmish's set-up.
STRING(SKIRMISH_SOLDIERS, "Soldiers", "兵力")
STRING(SKIRMISH_ENEMY, "Enemy", "对手")
STRING_LIST(ENEMIES,
    TRANSLATED("Squire", "侍从"),
    TRANSLATED("Knight", "骑士"),
    TRANSLATED("Marshal", "元帅"))
STRING(NEW_GROUND, "New ground", "换个战场")
STRING(OPEN_MAP, "Open a map", "打开地图")
STRING(SET_UP, "Change the set-up", "更改设置")

// The field.
STRING(BATTLE_WIND, "Wind", "风")
STRING_LIST(TROOPS,
    TRANSLATED("%s spears", "枪兵 %s"),
    TRANSLATED("%s archers", "弓手 %s"),
    TRANSLATED("%s horse", "骑兵 %s"))
STRING(TAG_ROUTED, "Routed", "溃逃")
STRING(TAG_FLANKED, "Flanked!", "侧翼受敌！")
STRING(TAG_WAVERING, "Wavering", "动摇")
STRING(TAG_CHARGING, "Charge!", "冲锋！")
STRING(TAG_UNDER_FIRE, "Under arrows", "遭到箭袭")
STRING(TAG_HIDDEN, "Hidden", "隐蔽")
STRING(TAG_WADING, "Wading", "涉水")
STRING(TAG_HIGH_GROUND, "High ground", "居高临下")
STRING(TAG_UPHILL, "Fighting uphill", "仰攻")
STRING(TAG_WORN, "Heavy losses", "伤亡惨重")
STRING_LIST(TAG_RALLIED,
    TRANSLATED("Rallied!", "重整旗鼓！"),
    TRANSLATED("The enemy is back!", "敌军卷土重来！"))
STRING(BATTLE_AMBUSH, "Ambush!", "伏兵！")
STRING(BATTLE_GATE, "Gate", "城门")
STRING(BATTLE_GATE_DOWN, "The gate is down!", "城门破了！")
STRING(BATTLE_QUEUE, "Queue", "追加")
STRING(BATTLE_QUEUE_FULL, "That regiment can hold no more orders.", "这一队不能再追加命令了。")
STRING(BATTLE_ALL, "All", "全体")

// The results.
STRING(BATTLE_WON, "Victory!", "胜利！")
STRING(CAMPAIGN_WON, "The campaign is won!", "战役胜利！")
STRING(CAMPAIGN_ENDING, "The castle is yours, and crimson yields the tournament. Better your scores, or lead greater armies in Skirmish.", "城堡已被攻下，红方认输。可以回头刷新成绩，或在遭遇战中统率更大的军队。")
STRING(BATTLE_LOST, "Defeat", "战败")
STRING(BATTLE_KEPT, "Soldiers kept", "保存兵力")
STRING(BATTLE_ENEMY_FALLEN, "Enemy fallen", "击倒敌军")
STRING(BATTLE_ENEMY_FLED, "Enemy fled", "敌军逃散")
STRING(BATTLE_TIME, "Time", "用时")
STRING(BATTLE_REWOUND, "No gold medal after a rewind", "使用过回溯，不能获得金牌")

// Prompts: for the mouse, for the ring that keys and gamepads aim with, and for touch.
STRING_LIST(HOW_TO_SELECT,
    TRANSLATED("Click a blue banner, or press %s, to select a regiment.", "点击蓝色旗帜，或按 %s，选中一队。"),
    TRANSLATED("Press %s to select a regiment.", "按 %s 选中一队。"),
    TRANSLATED("Tap a blue banner to select a regiment.", "轻点蓝色旗帜，选中一队。"))
STRING_LIST(HOW_TO_FORM_LINE,
    TRANSLATED("It is in column. Click Line, or press %s, to form a line.", "这一队是纵队。点击“横队”或按 %s，展开成横队。"),
    TRANSLATED("It is in column. Press %s, and choose Line to form a line.", "这一队是纵队。按 %s 后选“横队”，展开成横队。"),
    TRANSLATED("It is in column. Tap Line, circled below, to form a line.", "这一队是纵队。轻点带圈的“横队”按钮，展开成横队。"))
STRING(HOW_TO_GO_ON, "Select your other regiment, and have it attack too.", "再选中另一队，让它也去进攻。")
STRING_LIST(HOW_TO_START_TIME,
    TRANSLATED("Time is stopped. %s starts it again.", "时间已暂停，按 %s 继续。"),
    TRANSLATED("Time is stopped. %s starts it again.", "时间已暂停，按 %s 继续。"),
    TRANSLATED("Time is stopped. The hourglass starts it again.", "时间已暂停，轻点沙漏继续。"))
STRING_LIST(HOW_TO_TRY_AGAIN,
    TRANSLATED("Ten seconds are undone. Give new orders, then %s starts time.", "已退回十秒前。重新下令，再按 %s 继续。"),
    TRANSLATED("Ten seconds are undone. Give new orders, then %s starts time.", "已退回十秒前。重新下令，再按 %s 继续。"),
    TRANSLATED("Ten seconds are undone. Give new orders, then the hourglass starts time.", "已退回十秒前。重新下令，再轻点沙漏继续。"))
STRING_LIST(HOW_TO_ATTACK,
    TRANSLATED("Now click a crimson banner to attack it.", "再点击红色旗帜，向它进攻。"),
    TRANSLATED("Pan the ring onto an enemy, and press %s to attack.", "把圆环移到敌军身上，按 %s 进攻。"),
    TRANSLATED("Now tap a crimson banner to attack it.", "再轻点红色旗帜，向它进攻。"))
STRING_LIST(HOW_TO_SHAPE,
    TRANSLATED("Select a regiment, and choose its shape below. %s forms a line.", "选中一队，在下方选择阵形。按 %s 排成横队。"),
    TRANSLATED("Select a regiment, and press %s to choose its shape below.", "选中一队，按 %s 在下方选择阵形。"),
    TRANSLATED("Select a regiment, and choose its shape below.", "选中一队，在下方选择阵形。"))
STRING_LIST(HOW_TO_FOLLOW_PLAN,
    TRANSLATED("Click the arrow in its box. It marches there, and faces that way.", "点击方框中的箭头，它就会前往那里，并朝向箭头所指。"),
    TRANSLATED("Pan the ring onto the arrow in its box, and press %s to march there.", "把圆环移到方框中的箭头上，按 %s 前往。"),
    TRANSLATED("Tap the arrow in its box. It marches there, and faces that way.", "轻点方框中的箭头，它就会前往那里，并朝向箭头所指。"))
STRING_LIST(HOW_TO_MARCH,
    TRANSLATED("To march anywhere, select a regiment and click the ground.", "要行军，选中一队后点击地面。"),
    TRANSLATED("To march anywhere, select a regiment, pan the ring there and press %s.", "要行军，选中一队，把圆环移过去后按 %s。"),
    TRANSLATED("To march anywhere, select a regiment and tap the ground.", "要行军，选中一队后轻点地面。"))
STRING_LIST(HOW_TO_QUEUE,
    TRANSLATED("Hold Shift to add an order to the last: march round, then attack.", "按住 Shift 可追加命令：先绕行，再进攻。"),
    TRANSLATED("Press %s and turn on Queue to add orders: march round, then attack.", "按 %s 并打开“追加”即可连续下令：先绕行，再进攻。"),
    TRANSLATED("The zigzag button queues orders: march round, then attack.", "折线按钮可追加命令：先绕行，再进攻。"))
STRING_LIST(HOW_TO_STOP_TIME,
    TRANSLATED("%s stops time, while you give your orders.", "按 %s 暂停时间，暂停时仍可下令。"),
    TRANSLATED("%s stops time, while you give your orders.", "按 %s 暂停时间，暂停时仍可下令。"),
    TRANSLATED("The hourglass stops time, while you give your orders.", "轻点沙漏暂停时间，暂停时仍可下令。"))
STRING_LIST(HOW_TO_HURRY,
    TRANSLATED("%s hurries through a long march, until something happens.", "按 %s 快进，跳过漫长的行军，有情况时自动恢复。"),
    TRANSLATED("Press %s, and the double arrow hurries through a long march.", "按 %s 后选双箭头快进，跳过漫长的行军。"),
    TRANSLATED("The double arrow hurries through a long march, until something happens.", "轻点双箭头快进，跳过漫长的行军，有情况时自动恢复。"))
STRING_LIST(HOW_TO_FACE,
    TRANSLATED("To set a regiment's facing, drag with %s along its new front. Left to right faces it away from you.", "要设定朝向，按住 %s 沿新的正面拖动。从左向右拖，队伍就背对着你。"),
    TRANSLATED("To set a regiment's facing, hold %s and pan along its new front. Left to right faces it away from you.", "要设定朝向，按住 %s 沿新的正面平移。从左向右移，队伍就背对着你。"),
    TRANSLATED("To set a regiment's facing, hold, then drag along its new front. Left to right faces it away from you.", "要设定朝向，长按后沿新的正面拖动。从左向右拖，队伍就背对着你。"))
STRING_LIST(HOW_TO_GROUP,
    TRANSLATED("Drag a box round several regiments, or press %s for all. They keep their layout.", "拖出方框选中多队，或按 %s 选中全体，行军时保持布局。"),
    TRANSLATED("%s selects all your regiments, or none. They keep their layout.", "按 %s 选中全体或取消选择，行军时保持布局。"),
    TRANSLATED("Tap several cards below to select them together. They keep their layout.", "轻点下方多张卡片可同时选中，行军时保持布局。"))
STRING_LIST(HOW_TO_LOOK,
    TRANSLATED("Scroll to zoom, and drag with Ctrl to turn. %s goes to a soldier's shoulder, and back.", "滚轮缩放，按住 Ctrl 拖动旋转。按 %s 切换到士兵身后，再按返回。"),
    TRANSLATED("%s goes to a soldier's shoulder, and back to the whole field.", "按 %s 切换到士兵身后，再按返回全景。"),
    TRANSLATED("Drag to pan, and pinch to zoom. The eye goes to a soldier's shoulder, and back.", "拖动平移，双指缩放。轻点眼睛切换到士兵身后，再点返回。"))
STRING_LIST(HOW_TO_REWIND,
    TRANSLATED("A regiment has fled. %s undoes the last ten seconds, but rules out the gold medal.", "有一队溃逃了。按 %s 可撤销最近十秒，但本场不能再得金牌。"),
    TRANSLATED("A regiment has fled. Press %s: the bent arrow undoes ten seconds, but rules out the gold medal.", "有一队溃逃了。按 %s 后选回转箭头可撤销最近十秒，但本场不能再得金牌。"),
    TRANSLATED("A regiment has fled. The bent arrow undoes the last ten seconds, but rules out the gold medal.", "有一队溃逃了。轻点回转箭头可撤销最近十秒，但本场不能再得金牌。"))
STRING(HOW_TO_PLAN, "The blue boxes are one plan that wins. Select a regiment to send it to its box.", "蓝色方框是一种取胜的布阵。选中一队，派它前往自己的方框。")
STRING(HOW_TO_MEET_ARMY, "First beat the army outside the walls. Leave the gate until it has fled.", "先击溃城外的敌军，再去攻打城门。")
STRING(HOW_TO_BREAK_GATE, "Their army has fled. Select spears, and attack the Gate.", "城外敌军已溃逃。选中枪兵，进攻城门。")
STRING(HOW_TO_AWAIT_GATE, "One regiment at a time can hack at the gate. Its gold bar is what is left.", "城门前一次只容得下一队。金色横条是城门剩余的耐久。")
STRING(HOW_TO_STORM, "The gate is down. Attack the garrison's banner in the courtyard.", "城门已破。进攻城内守军的旗帜。")
STRING(ABOUT_WEDGE, "A wedge puts its weight behind its point, to break through a thin line.", "楔形把冲力集中在尖端，能突破单薄的横队。")
STRING(ABOUT_RING, "A ring has no flank or rear, so it lasts longest when surrounded.", "圆阵没有侧翼和背后，被包围时撑得最久。")
STRING(ABOUT_LOOSE, "Loose order halves the losses to arrows. Close up again before a fight.", "散阵能让箭雨造成的伤亡减半，接战前记得收拢。")
STRING(ABOUT_BOW_RANGE, "The gold dashes show how far these archers shoot. The wind shifts that ring.", "金色虚线圈是这队弓手的射程，会随风向偏移。")
STRING(HOW_TO_READ, "A banner drains as soldiers fall. The bar on it is morale: when that is gone, they run.", "士兵倒下，旗帜随之褪色。旗上的横条是士气，耗尽就会溃逃。")

// Actions.
STRING(SHAPE_LINE, "Line", "横队")
STRING(SHAPE_COLUMN, "Column", "纵队")
STRING(SHAPE_WEDGE, "Wedge", "楔形")
STRING(SHAPE_RING, "Ring", "圆阵")
STRING(SHAPE_LOOSE, "Loose", "散阵")
STRING(ACTION_PREVIOUS_REGIMENT, "Previous regiment", "上一队")
STRING(ACTION_NEXT_REGIMENT, "Next regiment", "下一队")
STRING(ACTION_ALL_REGIMENTS, "Select all, or none", "全选或取消")
STRING(ACTION_HALT, "Halt", "立定")
STRING(ACTION_STOP_TIME, "Stop time", "暂停时间")
STRING(ACTION_HURRY, "Hurry", "快进")
STRING(ACTION_REWIND, "Rewind", "回溯")
STRING(ACTION_CAMERA, "Camera", "视角")
#define STR_ACTION_REGIMENT(number) TRANSLATED("Regiment " #number, "第 " #number " 队")
