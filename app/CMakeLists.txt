add_executable(plonk)
plonk_sources(plonk cli)
target_include_directories(plonk PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(plonk PRIVATE plonk::core third_party::cli11)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Loading the C++ runtime would take longer than converting a small sheet.
    target_link_options(plonk PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections LINKER:--as-needed)
endif()
