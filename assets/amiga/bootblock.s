; A boot block that loads the executable which follows it on the disk, and runs it over and over. It takes code and
; data hunks without relocations. The screen turns red if memory runs out, and yellow if the disk cannot be read.

        include hardware.i

TRACK_BYTES     equ     11*512
BOOT_BYTES      equ     1024
IO_COMMAND      equ     28
IO_LENGTH       equ     36
IO_DATA         equ     40
IO_OFFSET       equ     44
CMD_READ        equ     2
TD_MOTOR        equ     9
HUNK_CHIP_BIT   equ     30

        dc.b    'DOS',0
        dc.l    0                       ; the checksum, which Plonk fills in
        dc.l    880

; On entry a6 is ExecBase and a1 an open request for the drive.
        move.l  a1,a5                   ; a5: the request
        move.l  #TRACK_BYTES,d0
        moveq   #MEM_CHIP,d1            ; Kickstart 1 reads only into chip RAM
        bsr     allocate
        move.l  d0,a4                   ; a4: the track in hand
        moveq   #0,d6                   ; d6: where the next one lies on the disk
        bsr     read_track
        move.w  #BOOT_BYTES+8,d7        ; d7: the place in the track; this is the header's count of hunks
        bsr     read_long
        move.w  d0,d5
        addq.w  #8,d7

        subq.l  #4,sp                   ; the start of the chain of hunks
        move.l  sp,a3
allocate_hunk:
        bsr     read_long
        moveq   #0,d1
        btst    #HUNK_CHIP_BIT,d0
        beq     any_memory
        moveq   #MEM_CHIP,d1
any_memory:
        addq.l  #1,d0                   ; for the link to the next
        lsl.l   #2,d0
        bsr     allocate
        move.l  d0,d1
        lsr.l   #2,d1
        move.l  d1,(a3)
        move.l  d0,a3
        clr.l   (a3)
        subq.w  #1,d5
        bne     allocate_hunk

        move.l  (sp),d5
load_hunk:
        lsl.l   #2,d5
        move.l  d5,a3
        move.l  (a3)+,d5
        bsr     read_long               ; its type
        bsr     read_long
        move.l  d0,d4
        bra     next_long
load_long:
        bsr     read_long
        move.l  d0,(a3)+
next_long:
        subq.l  #1,d4
        bpl     load_long
        bsr     read_long               ; its end mark
        tst.l   d5
        bne     load_hunk

        move.w  #TD_MOTOR,IO_COMMAND(a5)
        clr.l   IO_LENGTH(a5)
        move.l  a5,a1
        jsr     DoIO(a6)
        move.l  a4,a1
        move.l  #TRACK_BYTES,d0
        jsr     FreeMem(a6)
        cmp.w   #37,LIB_VERSION(a6)
        bcs     run
        jsr     CacheClearU(a6)
run:    move.l  (sp),d0
        lsl.l   #2,d0
        move.l  d0,a0
        jsr     4(a0)
        tst.l   d0
        beq     run
no_memory:
        move.w  #$0F00,d0
halt:   move.w  #ALL_BITS,CUSTOM+DMACON
        move.w  d0,CUSTOM+COLOR00
        bra     halt

allocate:
        jsr     AllocMem(a6)
        tst.l   d0
        beq     no_memory
        rts

; d0.l = the executable's next long.
read_long:
        cmp.w   #TRACK_BYTES,d7
        bne     in_hand
        bsr     read_track
in_hand:
        move.l  0(a4,d7.w),d0
        addq.w  #4,d7
        rts

read_track:
        move.w  #CMD_READ,IO_COMMAND(a5)
        move.l  #TRACK_BYTES,IO_LENGTH(a5)
        move.l  a4,IO_DATA(a5)
        move.l  d6,IO_OFFSET(a5)
        move.l  a5,a1
        jsr     DoIO(a6)
        tst.l   d0
        bne     unreadable
        add.l   #TRACK_BYTES,d6
        moveq   #0,d7
        rts
unreadable:
        move.w  #$0FF0,d0
        bra     halt
