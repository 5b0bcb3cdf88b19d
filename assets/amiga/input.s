; Reads the joystick and the keyboard, and moves the camera.

KEY_SPACE       equ     $40
KEY_ESCAPE      equ     $45
KEY_UP          equ     $4C             ; then down, right and left

read_input:
        move.b  INPUT(a5),OLD_INPUT(a5)
        bsr     read_keyboard
        move.b  KEYS(a5),d2

        move.w  JOY1DAT(a6),d0          ; left is bit 9 and right bit 1
        move.w  d0,d1
        lsr.w   #1,d1
        eor.w   d0,d1                   ; up is now bit 8 and down bit 0
        btst    #9,d0
        beq     not_left
        bset    #INPUT_LEFT,d2
not_left:
        btst    #1,d0
        beq     not_right
        bset    #INPUT_RIGHT,d2
not_right:
        btst    #8,d1
        beq     not_up
        bset    #INPUT_UP,d2
not_up: btst    #0,d1
        beq     not_down
        bset    #INPUT_DOWN,d2
not_down:
        btst    #7,CIAA_PRA
        bne     not_fire
        bset    #INPUT_FIRE,d2
not_fire:
        btst    #6,CIAA_PRA
        bne     not_quit
        bset    #INPUT_QUIT,d2
not_quit:
        move.b  d2,INPUT(a5)
        rts

; Takes the key that has come, if any. The keyboard keeps the next until this one is acknowledged.
read_keyboard:
        btst    #3,CIAA_ICR
        beq     key_done
        move.b  CIAA_SDR,d2
        bset    #6,CIAA_CRA
        moveq   #3-1,d1                 ; two whole raster lines are more than the 85 microseconds that it needs
handshake:
        move.b  VHPOSR(a6),d0
same_line:
        cmp.b   VHPOSR(a6),d0
        beq     same_line
        dbra    d1,handshake
        bclr    #6,CIAA_CRA

        not.b   d2
        lsr.b   #1,d2
        scs     d3                      ; set if it was let go
        moveq   #INPUT_FIRE,d0
        cmp.b   #KEY_SPACE,d2
        beq     note_key
        moveq   #INPUT_QUIT,d0
        cmp.b   #KEY_ESCAPE,d2
        beq     note_key
        move.b  d2,d0
        sub.b   #KEY_UP,d0
        cmp.b   #INPUT_LEFT,d0
        bhi     key_done
note_key:
        bset    d0,KEYS(a5)
        tst.b   d3
        beq     key_done
        bclr    d0,KEYS(a5)
key_done:
        rts

; It starts at a pixel a frame, so that a tap is a nudge, and gains one every eight frames.
move_camera:
        moveq   #$0F,d3
        and.b   INPUT(a5),d3
        bne     moving
        clr.w   HELD_FRAMES(a5)
        rts
moving: moveq   #0,d2
        move.w  HELD_FRAMES(a5),d2
        lsr.w   #3,d2
        addq.w  #1,d2
        cmp.w   LV_TOP_SPEED(a5),d2
        beq     top_speed
        addq.w  #1,HELD_FRAMES(a5)
top_speed:
        move.l  LV_CAMERA_X(a5),d0
        btst    #INPUT_LEFT,d3
        beq     try_right
        sub.l   d2,d0
try_right:
        btst    #INPUT_RIGHT,d3
        beq     moved_across
        add.l   d2,d0
moved_across:
        move.l  LV_MAX_X(a5),d1
        bsr     clamp
        move.l  d0,LV_CAMERA_X(a5)

        move.l  LV_CAMERA_Y(a5),d0
        btst    #INPUT_UP,d3
        beq     try_down
        sub.l   d2,d0
try_down:
        btst    #INPUT_DOWN,d3
        beq     moved_down
        add.l   d2,d0
moved_down:
        move.l  LV_MAX_Y(a5),d1
        bsr     clamp
        move.l  d0,LV_CAMERA_Y(a5)
        rts
