Include "support/check.bb"
Graphics3D 160, 120, 0, 2
phWorldCreate(0)

; New entities take the addresses of freed ones.
Function CheckUnbound(body)
	Check(phBodyGetEntity(body) = 0, "the body keeps its entity")
	Local cube = CreateCube(), pivot = CreatePivot()
	Advance(2)
	phBodySetPos(body, 5, 5, 5)
	CheckAt(cube, 0, 0, 0, "a new cube")
	CheckAt(pivot, 0, 0, 0, "a new pivot")
End Function

Function CheckNoEntity(value, what$)
	Local body = Flyer(value, 1, 2, 3)
	Check(Instr(phGetError(), "phBodySetEntity") > 0, what + " is not reported")
	Advance(1)
	Check(phBodyGetEntity(body) = value, what + " is not stored")
End Function

Topic("FreeEntity")
entity = CreateCube()
body = Flyer(entity, 1, 2, 3)
FreeEntity entity
CheckUnbound(body)

Topic("a freed parent")
parent = CreatePivot()
parentBody = Flyer(parent, 3, 2, 1)
body = Flyer(CreateCube(CreatePivot(parent)), 1, 2, 3)
FreeEntity parent
CheckUnbound(body)
CheckUnbound(parentBody)

Topic("a copy is not bound")
entity = CreateCube()
body = Flyer(entity, 1, 2, 3)
copy = CopyEntity(entity)
Advance(2)
CheckAt(copy, 1, 2, 3, "the copy")
FreeEntity copy
Check(phBodyGetEntity(body) = entity, "freeing the copy unbinds the original")

Topic("a second body takes the entity")
second = Flyer(entity, -1, 0, 1)
Advance(2)
Check(phBodyGetEntity(body) = 0, "the first body keeps it")
CheckFollows(entity, second, "the entity")

Topic("an entity outlives its body and the world")
phBodySetPos(second, 7, 8, 9)
phBodyDestroy(second)
other = CreateSphere()
Flyer(other, 4, 5, 6)
phWorldDestroy()
CheckAt(entity, 7, 8, 9, "the destroyed body's entity")
CheckAt(other, 4, 5, 6, "the destroyed world's entity")
FreeEntity entity : FreeEntity other
phWorldCreate(0)

Topic("Blitz's other objects are no entities")
CheckNoEntity(CreateBank(200), "a bank")
CheckNoEntity(CreateBrush(), "a brush")
CheckNoEntity(CreateTexture(8, 8), "a texture")
CheckNoEntity(CreateImage(8, 8), "an image")
CheckNoEntity(GetSurface(CreateCube(), 1), "a surface")
CheckNoEntity(12, "a small number")

Topic("thousands of entities come and go")
For i = 1 To 2000
	entity = CreatePivot()
	body = Flyer(entity, 1, 2, 3)
	If i And 1 Then FreeEntity entity : phBodyDestroy(body) Else phBodyDestroy(body) : FreeEntity entity
Next

Topic("ClearWorld")
body = Flyer(CreateCube(), 1, 2, 3)
ClearWorld
CheckUnbound(body)

Topic("EndGraphics")
body = Flyer(CreateCube(), 1, 2, 3)
EndGraphics
Check(phBodyGetEntity(body) = 0, "the body keeps its entity")
Advance(2)
Graphics3D 160, 120, 0, 2
CheckUnbound(body)

; A crash here shows in the exit status.
Topic("End with live bindings")
parent = CreateCube()
Flyer(parent, 1, 2, 3)
Flyer(CreateCamera(parent), 3, 2, 1)
Advance(2)
Finish()
