items:
  gives-status:
    returns: "`DUM_SUCCESS`, or an error"
    errors: |
      * `DUM_INVALID_BOX` if _box_ is none
