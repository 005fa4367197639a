phWorldCreate 1

For x = -3 To 3
    ball = phBodyCreateSphere(0.4, 0.4, 0.4, 1) : phBodySetPos ball, x, 1, 0
Next
For i = phWorldGetBodyCount() - 1 To 0 Step -1
    body = phWorldGetBody(i)
    If phBodyGetX(body) > 0 Then phBodyDestroy body
Next
Print phWorldGetBodyCount() + " are left. The last one made exists: " + phBodyExists(ball)

WaitKey
phWorldDestroy
End
