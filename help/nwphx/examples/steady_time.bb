phWorldCreate 1

ball = phBodyCreateSphere(0.5, 0.5, 0.5, 1)
phBodySetPos ball, 0, 10, 0
start = MilliSecs()
For frame = 1 To 15
    Delay Rand(20, 100)  ; a slow, uneven frame
    While steps < (MilliSecs() - start) * 60 / 1000
        phWorldStep 1.0 / 60
        steps = steps + 1
    Wend
    Print "After " + steps + " steps the height is " + phBodyGetY(ball)
Next

WaitKey
phWorldDestroy
End
