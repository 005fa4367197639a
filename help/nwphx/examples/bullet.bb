phWorldCreate 1

board = phBodyCreateBox(0.05, 2, 2, 5) : phBodySetPos board, 12, 1, 0
bullet = phBodyCreateSphere(0.05, 0.05, 0.05, 0.05) : phBodySetPos bullet, 0, 1, 0
phBodySetContinuousCollisionMode bullet, 1
phBodySetVel bullet, 300, 0, 0
Simulate 0.1
Print "Continuous: " + phBodyGetContinuousCollisionMode(bullet)
Print "The board moves at " + phBodyGetVelX(board)

WaitKey
phWorldDestroy
End

Function Simulate(seconds#)
    For i = 1 To Int(60 * seconds)
        phWorldStep 1.0 / 60
    Next
End Function
