phWorldCreate 1

chassis = phBodyCreateBox(1.8, 0.6, 4, 800) : phBodySetPos chassis, 0, 0.9, 0
phMatSetDefFriction 0.3, 0.2
v = MakeVehicle(chassis)
phJointVehicleSetTireSliding v, 3, 1, 0.2, 1, 0.2
phJointVehicleSetTireSliding v, 4, 1, 0.2, 1, 0.2
For frame = 1 To 180
    phJointVehicleAddTireTorque v, 3, 8 * frame
    phJointVehicleAddTireTorque v, 4, 8 * frame
    phWorldStep 1.0 / 60
    If frame Mod 60 = 0
        Print "Speed " + phJointVehicleGetTireLongitudinalSpeed(v, 3)
        Print " sideways " + phJointVehicleGetTireLateralSpeed(v, 3)
        Print " spin " + phJointVehicleGetTireOmega(v, 3) + ", load " + phJointVehicleGetTireLoad(v, 3)
        Print " air " + phJointVehicleGetTireAir(v, 3) + ", grip " + phJointVehicleGetTireGrip(v, 3)
        Print " traction " + phJointVehicleGetTireTraction(v, 3)
    EndIf
Next

WaitKey
phWorldDestroy
End

; Tires 1 and 2 are in front, 3 and 4 behind.
Function MakeVehicle(chassis)
    vehicle = phJointVehicleCreate(0, 1, 0, chassis)
    For i = 0 To 3
        x# = 2.4 * (i Mod 2) - 1.2 : z# = 1.4 - 2.8 * (i / 2)
        phJointVehicleAddTire vehicle, x, -0.4, z, 1, 0, 0, 20, 0.4, 0.5, 40, 600, 0.3, 0
    Next
    Return vehicle
End Function
