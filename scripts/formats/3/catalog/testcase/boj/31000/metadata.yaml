title: "두 배"
timeLimitMs: 500
memoryLimitMb: 128
isSpecialJudge: false
