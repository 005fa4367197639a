phWorldCreate 1

beam = phBodyCreateBox(4, 1, 1, 0) : phBodySetPos beam, 0, 2, 5
Print "A ball is stopped: " + phSweepSphere(0.4, 0, 1, 0, 0, 1, 10, -1, 0)
Print "A tilted crate: " + phSweepBox(0.9, 0.9, 0.9, 0, 0, 45, 0, 1, 0, 0, 1, 10, -1, 0)
Print "A person: " + phSweepCapsule(0.3, 1.8, 0, 0, 0, 0, 1, 0, 0, 1, 10, -1, 0)

WaitKey
phWorldDestroy
End
