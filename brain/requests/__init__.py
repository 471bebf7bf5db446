"""What each request does to a world.

Each handler first checks everything, raising `RequestError`, and returns the change as a function
to call. That is how a refused request is sure to change nothing, the clock included.
"""
