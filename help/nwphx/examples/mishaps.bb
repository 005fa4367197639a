phWorldCreate 1

phWorldSetSize -20, -20, -20, 20, 20, 20
weight = phBodyCreateBox(1, 1, 1, 50) : phBodySetPos weight, 0, 2, 0
phJointSetBreakForce phJointRopeCreate(0, 2.5, 0, 0, 5, 0, weight, 0), 100
shot = phBodyCreateSphere(0.1, 0.1, 0.1, 1) : phBodySetPos shot, 2, 10, 0 : phBodySetVel shot, 50, 0, 0
Simulate 1
Repeat
    kind = phEventNext()
    at$ = " at " + phEventGetX() + ", " + phEventGetY() + ", " + phEventGetZ()
    If kind = 1 Then Print "Body " + phEventGetBody1() + " touched " + phEventGetBody2() + at
    If kind = 5 Then Print "Joint " + phEventGetJoint() + " broke" + at
    If kind = 6 Then Print "Body " + phEventGetBody1() + " left the world" + at
Until kind = 0

WaitKey
phWorldDestroy
End

Function Simulate(seconds#)
    For i = 1 To Int(60 * seconds)
        phWorldStep 1.0 / 60
    Next
End Function
