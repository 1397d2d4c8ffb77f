// Words that the games, the interface and the app share.
STRING(START, "Start", "开始")
STRING(RESTART, "Restart", "重新开始")
STRING(SCORE, "Score", "得分")
STRING(BEST, "Best", "最佳")
STRING(CLASSIC, "Classic", "经典")
STRING(STREAK, "Streak", "连中")
STRING(BEST_STREAK, "Longest streak", "最长连中")
STRING(TIME_UP, "Time's up!", "时间到！")
STRING(BRONZE, "Bronze", "铜牌")
STRING(SILVER, "Silver", "银牌")
STRING(GOLD, "Gold", "金牌")
STRING(NOT_WHOLE, "%s takes a whole number from %.7g to %.7g", "%s须为 %.7g 到 %.7g 的整数")
STRING_LIST(MEDAL_GOALS,
    TRANSLATED("For bronze", "铜牌线"),
    TRANSLATED("For silver", "银牌线"),
    TRANSLATED("For gold", "金牌线"))
STRING(OUT_OF_RANGE, "%s takes a number from %.7g to %.7g", "%s的范围是 %.7g 到 %.7g")
STRING(POINTS, "%.0f points", "%.0f 分")
STRING(ONE_POINT, "%.0f point", "%.0f 分")

// Several players.
STRING(PLAYER_NUMBER, "Player %d", "%d 号玩家")
STRING(PLAYERS_TURN, "Player %d's turn", "轮到 %d 号玩家")
STRING(PLAYER_WINS, "Player %d wins!", "%d 号玩家获胜！")
STRING(DRAW, "A draw!", "平局！")
STRING(BOT, "Bot", "电脑")

// The shared actions.
STRING(ACTION_MOVE_UP, "Up", "上")
STRING(ACTION_MOVE_DOWN, "Down", "下")
STRING(ACTION_MOVE_LEFT, "Left", "左")
STRING(ACTION_MOVE_RIGHT, "Right", "右")
STRING(ACTION_RETRY, "Retry", "重试")
STRING(ACTION_PAUSE, "Pause", "暂停")
STRING(ACTION_PANEL, "Use the panel", "操作面板")
STRING(ACTION_START, "New round", "新的一局")
STRING(ACTION_CONFIRM, "Begin", "开始")
