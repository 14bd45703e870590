export default {
  log_in: ["Log in", "登录"],
  user_name: ["User name", "用户名"],
  password: ["Password", "密码"],
  tagline: ["Eye care decisions that show their evidence", "每个结论都有据可查的眼科决策支持"],
  research_use: ["For research use. Not a medical device.", "仅供研究使用。本软件不是医疗器械。"],
  wrong_login: ["The user name or password is wrong.", "用户名或密码错误。"],
  error_offline: ["The server does not answer. Try again.", "服务器没有响应，请重试。"],
  error_throttled: [
    "Too many attempts. Wait a little, then try again.",
    "尝试次数过多，请稍后再试。",
  ],
  error_other: ["The server could not do this.", "服务器未能完成此操作。"],
};
