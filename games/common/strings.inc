// The words of the camera and the orders that games share.
STRING(ACTION_ORDER, "Give an order", "下令")
STRING(ACTION_LOOK_UP, "Look up", "视角向上")
STRING(ACTION_LOOK_DOWN, "Look down", "视角向下")
STRING(ACTION_LOOK_LEFT, "Look left", "视角向左")
STRING(ACTION_LOOK_RIGHT, "Look right", "视角向右")
STRING(ACTION_ZOOM_IN, "Zoom in", "拉近")
STRING(ACTION_ZOOM_OUT, "Zoom out", "拉远")
