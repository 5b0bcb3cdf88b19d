# Assembles the viewer and the boot block, if GNU's 68000 tools are installed.
find_program(PLONK_M68K_AS NAMES m68k-linux-gnu-as m68k-elf-as)
find_program(PLONK_M68K_LD NAMES m68k-linux-gnu-ld m68k-elf-ld)

# Appends to the list VARIABLE a NAME FILE pair for each program.
function(plonk_assemble_amiga variable)
    if(NOT PLONK_M68K_AS OR NOT PLONK_M68K_LD)
        message(STATUS "No 68000 assembler (binutils-m68k-linux-gnu): this Plonk will not make Amiga disks")
        return()
    endif()
    set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.s ${folder}/*.i)
    foreach(name viewer bootblock)
        set(out ${CMAKE_CURRENT_BINARY_DIR}/${name})
        add_custom_command(
            OUTPUT ${out}.bin
            COMMAND ${PLONK_M68K_AS} --mri -m68000 --fatal-warnings -o ${out}.o ${name}.s
            COMMAND ${PLONK_M68K_LD} -Ttext=0 -e 0 --oformat binary -o ${out}.bin ${out}.o
            WORKING_DIRECTORY ${folder}
            DEPENDS ${sources}
            COMMENT "Assembling amiga/${name}.s"
            VERBATIM)
        list(APPEND ${variable} amiga/${name}.bin ${out}.bin)
    endforeach()
    set(${variable} ${${variable}} PARENT_SCOPE)
endfunction()
