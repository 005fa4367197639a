phWorldCreate 1

phWorldSetUpdateStep 1.0 / 120, 0.2
ball = phBodyCreateSphere(0.5, 0.5, 0.5, 1)
phBodySetPos ball, 0, 1, 0
earlier = MilliSecs()
For frame = 1 To 15
    Delay Rand(5, 100)  ; a slow, uneven frame
    now = MilliSecs()
    phBodyAddForce ball, 0, 12, 0
    steps = phWorldUpdate((now - earlier) / 1000.0)
    earlier = now
    Print steps + " steps, and the height is " + phBodyGetY(ball)
Next

WaitKey
phWorldDestroy
End
