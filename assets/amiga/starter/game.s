; The whole executable, with AmigaDOS's hunk headers written out, so that no Amiga linker is needed. There are no
; relocations: reach code and data relative to the pc, and the chip hunk from CHIP_HUNK(a5).

HUNK_HEADER     equ     $3F3
HUNK_CODE       equ     $3E9
HUNK_DATA       equ     $3EA
HUNK_END        equ     $3F2
HUNK_IN_CHIP    equ     $40000000

        include level.i

        dc.l    HUNK_HEADER,0,2,0,1
        dc.l    (code_end-start)/4
        dc.l    (chip_end-chip)/4+HUNK_IN_CHIP

        dc.l    HUNK_CODE,(code_end-start)/4
        include viewer.s
        include level.s
        ds.b    (start-*)&3
code_end:
        dc.l    HUNK_END

        dc.l    HUNK_DATA,(chip_end-chip)/4
chip:
        include chip.s
        ds.b    (chip-*)&3
chip_end:
        dc.l    HUNK_END
