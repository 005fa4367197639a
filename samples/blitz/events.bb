; Groups, triggers and events: a grating stops only the orange balls, and two zones count what passes through.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Groups, triggers and events", "Space: switch the grating off or on")
AddFloor()
LookAt(0, 3.4, 0, 16, 14, 14)

Const groupScenery = 1, groupOrange = 2, groupBlue = 4

phWorldCreate(1)
phWorldSetSize(-10, -1, -6, 10, 30, 6)

Global grating = AddSlope(0, 5, -14, 30)
phBodySetGroup(grating, groupScenery, groupOrange)
EntityAlpha phBodyGetEntity(grating), 0.55
AddSlope(-1.5, 2.2, 14, 215)

Global orangeZone = phxBoxBody(Zone(6, 1.5, 0, 2, 3, 5, 30), 0), blueZone = phxBoxBody(Zone(-6.5, 1.5, 0, 2, 3, 5, 215), 0)
phBodySetTrigger(orangeZone, 1)
phBodySetTrigger(blueZone, 1)

For i = 1 To 24
	ball = phxSphereBody(Prop(Sized(CreateSphere(10), 0.6, 0.6, 0.6), 0, 0, 0, 30 + 185 * (i And 1)), 1)
	phBodySetGroup(ball, groupOrange Shl (i And 1), -1)
	Drop(ball, 0.9 * i)
Next

While Not KeyHit(keyEscape)
	If KeyHit(keySpace)
		phBodySetGroup(grating, groupScenery, phBodyGetMask(grating) Xor groupOrange)
		EntityAlpha phBodyGetEntity(grating), 0.15 + 0.2 * phBodyGetMask(grating)
	EndIf

	phWorldUpdate(Elapsed())
	Repeat
		kind = phEventNext()
		body = phEventGetBody1()
		Select kind
			Case PH_EVENT_TOUCH_BEGAN
				If phEventGetImpulse() > hardest# Then hardest = phEventGetImpulse()
			Case PH_EVENT_TRIGGER_ENTERED
				phBodySetData(body, phBodyGetData(body) + 1)
				EntityFX phBodyGetEntity(phEventGetBody2()), 1
			Case PH_EVENT_TRIGGER_LEFT
				EntityFX phBodyGetEntity(phEventGetBody2()), 0
			Case PH_EVENT_LEFT_WORLD
				Drop(body, 0)
		End Select
	Until kind = PH_EVENT_NONE

	sceneTitle = "Events: " + phBodyGetData(blueZone) + " through the blue zone, " + phBodyGetData(orangeZone) + " through the orange"
	sceneTitle = sceneTitle + ", and a hardest knock of " + Int(hardest)
	ShowFrame()
Wend
End

Function AddSlope(x#, y#, roll#, hue#)
	mesh = Block(x, y, 0, 7, 0.2, 4, hue)
	RotateEntity mesh, 0, 0, roll
	Return phxBoxBody(mesh, 0)
End Function

Function Drop(ball, height#)
	phBodyTeleport(ball, Rnd(-2, 0), 8 + height, Rnd(-1, 1), 0, 0, 0)
	phBodySetVel(ball, 0, 0, 0)
	phBodySetOmega(ball, 0, 0, 0)
End Function
