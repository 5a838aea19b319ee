# Adds what Debian expects of a package. CPack runs it on the installed files, just before it packs them.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()

set(usr ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/usr)
set(changelog ${usr}/share/doc/knightfall/changelog)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${changelog} @ONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${usr}/share/lintian/overrides/knightfall COPYONLY)
# An older lintian lacks this check, and would refuse an exemption from it.
set(check appstream-metadata-validation-failed)
if(EXISTS /usr/share/lintian/tags/a/${check}.tag)
    file(APPEND ${usr}/share/lintian/overrides/knightfall
        "# AppStream asks for a homepage, which is the owner's to choose too.\nknightfall: ${check} *\n")
endif()
execute_process(COMMAND gzip -9n ${changelog} ${usr}/share/man/man1/knightfall.1 COMMAND_ERROR_IS_FATAL ANY)
# Whatever the builder's umask is.
execute_process(COMMAND chmod -R u+w,go+rX,go-w ${usr} COMMAND_ERROR_IS_FATAL ANY)
