Include "support/check.bb"
Graphics3D 160, 120, 0, 2
phWorldCreate(0)

Topic("every class of entity follows its body, and is still drawn")
Dim entities(8), bodies(8)
entities(0) = CreatePivot() : entities(1) = CreateCube() : entities(2) = CreateCamera()
entities(3) = CreateLight() : entities(4) = CreateSprite() : entities(5) = CreateTerrain(4)
entities(6) = CreatePlane() : entities(7) = CreateMirror() : entities(8) = CopyEntity(entities(1))
NameEntity entities(0), "hip"
NameEntity entities(1), "a name that is too long to be kept inside its string"
HideEntity entities(7)
For i = 0 To 8
	class$ = EntityClass(entities(i))
	bodies(i) = Flyer(entities(i), i, 2, 3 * (i <> 2))
	Check(phBodyGetEntity(bodies(i)) = entities(i), class + " is not stored")
	Check(EntityClass(entities(i)) = class, class + " has changed its class")
Next
For frame = 1 To 3
	Advance(5) : UpdateWorld : RenderWorld
	For i = 0 To 8
		CheckFollows(entities(i), bodies(i), EntityClass(entities(i)))
	Next
Next
Check(TrisRendered() > 0, "nothing is drawn")

Topic("an entity follows under turned, scaled and mirrored parents")
For mirror = -1 To 1 Step 2
	grandparent = Arrange(CreatePivot(), 5, -1, 2, 40, -70, 15, 2 * mirror, 0.5, 3)
	parent = Arrange(CreatePivot(grandparent), -1, 2, 1, -20, 130, 80, 0.7, 2, 1.5)
	entity = CreateCube(parent)
	body = Flyer(entity, 1, 2, 3)
	CheckFollows(entity, body, "the bound entity")
	TurnEntity grandparent, 5, 6, 7
	Advance(3)
	CheckFollows(entity, body, "the simulated entity")
	EntityParent entity, entities(0)
	Advance(3)
	CheckFollows(entity, body, "the entity with a new parent")
Next

Topic("an entity keeps its scale and carries its children")
entity = Arrange(CreateCube(), 0, 0, 0, 0, 0, 0, 2, 3, 4)
grandchild = Arrange(CreatePivot(Arrange(CreatePivot(entity), 1, 0, 0, 0, 0, 0)), 0, 1, 1, 0, 0, 0)
body = Flyer(entity, 1, 2, 3)
twin = CreatePivot()
For frame = 1 To 3
	Advance(4)
	Arrange(twin, phBodyGetX(body), phBodyGetY(body), phBodyGetZ(body), phBodyGetPitch(body), phBodyGetYaw(body), phBodyGetRoll(body))
	TFormPoint 2, 3, 4, twin, 0
	CheckAt(grandchild, TFormedX(), TFormedY(), TFormedZ(), "the grandchild")
Next

Topic("bones follow when bound from the tip, a static and a sleeping one among them")
entities(0) = Arrange(CreatePivot(), 0, 0, 0, 0, 0, 0, 0.1, 0.1, 0.1)
For i = 1 To 8
	entities(i) = CreatePivot(entities(i - 1))
Next
For i = 8 To 0 Step -1
	bodies(i) = Flyer(entities(i), i, 8 - i, 1, i <> 3)
Next
phBodySetSleep(bodies(6), 1)
Advance(10)
For i = 0 To 8
	CheckFollows(entities(i), bodies(i), "bone " + i)
Next
CheckAt(entities(3), 3, 5, 1, "the static bone")
CheckAt(entities(6), 6, 2, 1, "the sleeping bone")

Topic("a body can be bound first and placed from its entity afterwards")
entity = Arrange(CreateCube(), 4, 5, 6, -30, 100, 45)
body = phBodyCreateBox(2, 2, 2, 0)
phBodySetEntity(body, entity)
phBodySetPos(body, EntityX(entity), EntityY(entity), EntityZ(entity))
phBodySetRot(body, EntityPitch(entity), EntityYaw(entity), EntityRoll(entity))
CheckAt(entity, 4, 5, 6, "the entity")
CheckAngle(phBodyGetYaw(body), 100, "the body's yaw")
CheckFollows(entity, body, "the entity")

Topic("a static body's entity is left to the game")
PositionEntity entity, 7, 8, 9
Advance(2)
CheckAt(entity, 7, 8, 9, "the entity")

Finish()
