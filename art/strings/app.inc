// Menus, and words that every game uses.
STRING(NONE, "", "")
STRING(START, "Start", "开始")
STRING(RESTART, "Restart", "重新开始")
STRING(SCORE, "Score", "得分")
STRING(BEST, "Best", "最佳")
STRING(BRONZE, "Bronze", "铜牌")
STRING(SILVER, "Silver", "银牌")
STRING(GOLD, "Gold", "金牌")
