; Platforms: the game places kinematic bodies, and they carry and push whatever they meet.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Kinematic platforms", "Space: drop more crates")
AddFloor()
LookAt(0, 1.6, 0, 17, 24, 10)

phWorldCreate(1)

lift = Platform(Block(-6, 0.5, 2, 3, 0.3, 3, 215))
ferry = Platform(Block(0, 3, 3, 3, 0.3, 3, 190))
turntable = Platform(Prop(Sized(CreateCylinder(32), 4.4, 0.3, 4.4), 6, 0.5, 2, 240))
broom = Platform(Block(0, 0.4, -3, 5, 0.6, 0.3, 350))
AddCrates(lift) : AddCrates(ferry) : AddCrates(turntable)
For angle = 30 To 330 Step 60
	phxSphereBody(Prop(Sized(CreateSphere(12), 0.7, 0.7, 0.7), 2 * Cos(angle), 0.35, 2 * Sin(angle) - 3, angle), 1)
Next

; A kinematic body with a velocity moves by itself.
phBodySetOmega(turntable, 0, 1, 0)

While Not KeyHit(keyEscape)
	If KeyHit(keySpace) Then AddCrates(lift) : AddCrates(ferry) : AddCrates(turntable)

	; The others are told where to be at the end of this update.
	seconds# = Elapsed()
	If seconds > 0.25 Then seconds = 0.25
	clock# = clock + seconds
	phBodySetPos(lift, -6, 2.5 - 2 * Cos(50 * clock), 2)
	phBodySetPos(ferry, 2.5 * Sin(40 * clock) * (1 - Exp(-clock)), 3, 3)
	phBodySetRot(broom, 0, 15 * clock, 0)
	phWorldUpdate(seconds)
	ShowFrame()
Wend
End

Function Platform(mesh)
	body = phxHullBody(mesh, 0)
	phBodySetKinematic(body, 1)
	Return body
End Function

Function AddCrates(under)
	For i = 0 To 2
		x# = phBodyGetX(under) + 0.9 * Cos(120 * i) : z# = phBodyGetZ(under) + 0.9 * Sin(120 * i)
		; A sweep from above finds the top of what is there already.
		phSweepBox(0.8, 0.8, 0.8, 0, 0, 0, x, 20, z, x, 0, z, -1, 0)
		phxBoxBody(Block(x, phSweepGetStopY() + 0.3, z, 0.8, 0.8, 0.8, Rnd(10, 70)), 5)
	Next
End Function
