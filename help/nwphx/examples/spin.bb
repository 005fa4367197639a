phWorldCreate 1

b = phBodyCreateBox(4, 0.1, 0.5, 1)
phBodySetPos b, 0, 5, 0
phBodySetOmega b, 0, 2 * Pi, 0
Print "Spin: " + phBodyGetOmegaX(b) + ", " + phBodyGetOmegaY(b) + ", " + phBodyGetOmegaZ(b)
Print "Tip X: " + phBodyGetVelXAtPos(b, 2, 5, 0)
Print "Tip Y: " + phBodyGetVelYAtPos(b, 2, 5, 0)
Print "Tip Z: " + phBodyGetVelZAtPos(b, 2, 5, 0)

WaitKey
phWorldDestroy
End
