phWorldCreate 1

Local b[4]
For i = 0 To 4
    b[i] = phBodyCreateBox(1, 1, 1, 10) : phBodySetPos b[i], 2 * i, 3, 0
Next
ball = phJointBallCreate(0, 4, 0, b[0], 0)
cross = phJointUniversalCreate(2, 4, 0, 1, 0, 0, 0, 0, 1, b[1], 0)
hinge = phJointHingeCreate(4, 4, 0, 0, 0, 1, b[2], 0)
slider = phJointSliderCreate(6, 4, 0, 0, 0, 1, b[3], 0)
cork = phJointCorkCreate(8, 4, 0, 0, 0, 1, b[4], 0)
Simulate 0.2
Print "Ball: " + phJointBallGetForce(ball)
Print "Universal: " + phJointUniversalGetForce(cross)
Print "Hinge: " + phJointHingeGetForce(hinge)
Print "Slider: " + phJointSliderGetForce(slider)
Print "Cork: " + phJointCorkGetForce(cork)

WaitKey
phWorldDestroy
End

Function Simulate(seconds#)
    For i = 1 To Int(60 * seconds)
        phWorldStep 1.0 / 60
    Next
End Function
